// Words that a crozzle's own file holds. The Word List form edits them, and hands them back instead of saving them.
import type { List } from '../document';
import { respell } from '../formats/common/spelling';
import { OPEN_RULES, type ListDraft } from './draft';
import { oneToALine, readEntries } from './entries';

export function draftOfList({ entries, rows, columns }: List): ListDraft {
  const words = oneToALine(entries.map(({ text }) => text));
  return { words, rows: String(rows), columns: String(columns), level: OPEN_RULES };
}

/** The draft must be valid. */
export function listOfDraft({ words, rows, columns }: ListDraft): List {
  return {
    entries: readEntries(words).fields.map(({ text }) => ({ text })),
    rows: Number(rows),
    columns: Number(columns),
  };
}

/** The form shows no clues or points, so each word that stays keeps those that it had. */
export function withNotesOf(old: List | null, edited: List): List {
  const notes = new Map(old?.entries.map((entry) => [respell(entry.text), entry]));
  return { ...edited, entries: edited.entries.map(({ text }) => ({ ...notes.get(respell(text)), text })) };
}
