// A word list while it is being written: what the form's boxes hold, right or wrong.
import { LEVEL_NAMES } from '../rules/levels';
import { findSections, levelIn } from '../formats/2015/header';
import { hasHeader } from './bare-words';
import { entriesOfFile, oneToALine, readWholeTable } from './entries';

/** In place of a level, for words that go back to the open crozzle and its rules. */
export const OPEN_RULES = 'As in Crozzle';
export const DRAFT_LEVELS = [...LEVEL_NAMES, OPEN_RULES] as const;

export interface ListDraft {
  readonly words: string;
  readonly rows: string;
  readonly columns: string;
  /** Null where the file that was opened names no known level. */
  readonly level: (typeof DRAFT_LEVELS)[number] | null;
}

export interface OpenedDraft {
  readonly draft: ListDraft;
  /** Whether the file is a list and nothing more, so that saving over it loses nothing. */
  readonly isWholeFile: boolean;
}

export const NEW_DRAFT: ListDraft = { words: '', rows: '15', columns: '15', level: LEVEL_NAMES[0] };

export function openDraft(text: string): OpenedDraft {
  if (!hasHeader(text)) {
    return { draft: { ...NEW_DRAFT, words: oneToALine(entriesOfFile(text)) }, isWholeFile: false };
  }
  const table = readWholeTable(text);
  const { title, header, words } = findSections(table);
  const [, rows, columns, levelField] = header;
  const level = header.map(levelIn).findLast((name) => name !== null) ?? null;
  // Where a header is short, words stand in its place, and they must not vanish into it.
  const isShort = levelIn(levelField) === null;
  const strays = header.filter((field) => isShort && /\p{L}/u.test(field.text) && levelIn(field) === null);
  const sizeIn = (field: typeof rows): string => (field && !strays.includes(field) ? field.text : '');
  const entries = [...strays, ...words].map((field) => field.text);
  return {
    draft: { words: oneToALine(entries), rows: sizeIn(rows), columns: sizeIn(columns), level },
    isWholeFile: title === undefined,
  };
}

/** Adds the words of a file, with or without a header, below those that are there. */
export function withWordsOf(draft: ListDraft, file: string): ListDraft {
  const above = draft.words.trimEnd();
  return { ...draft, words: `${above}${above && '\n'}${openDraft(file).draft.words}` };
}

export function isSameDraft(a: ListDraft, b: ListDraft): boolean {
  return a.words.trim() === b.words.trim() && a.rows === b.rows && a.columns === b.columns && a.level === b.level;
}
