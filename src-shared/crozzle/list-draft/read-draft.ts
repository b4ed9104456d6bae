// Fills a draft from files. It is apart from the draft itself, which every form loads as the app starts.
import { findSections, levelIn } from '../formats/2015/header';
import { findWords, isPlain } from '../importing/find-words';
import type { Source } from '../importing/types';
import { hasHeader } from './bare-words';
import { NEW_DRAFT, type ListDraft } from './draft';
import { oneToALine, readWholeTable } from './entries';

export interface OpenedDraft {
  readonly draft: ListDraft;
  /** Whether the file is a list and nothing more, so that saving over it loses nothing. */
  readonly isWholeFile: boolean;
}

/** A list with a header, however faulty. */
function readList(text: string): Omit<ListDraft, 'words'> & { entries: string[]; hasTitle: boolean } {
  const table = readWholeTable(text);
  const { title, header, words } = findSections(table);
  const [, rows, columns, levelField] = header;
  const level = header.map(levelIn).findLast((name) => name !== null) ?? null;
  // Where a header is short, words stand in its place, and they must not vanish into it.
  const isShort = levelIn(levelField) === null;
  const strays = header.filter((field) => isShort && /\p{L}/u.test(field.text) && levelIn(field) === null);
  const sizeIn = (field: typeof rows): string => (field && !strays.includes(field) ? field.text : '');
  const entries = [...strays, ...words].map((field) => field.text);
  return { entries, rows: sizeIn(rows), columns: sizeIn(columns), level, hasTitle: title !== undefined };
}

/** The words of a file, with or without a header. Null where the user must first see how it is read. */
export function plainWordsOf(source: Source): string[] | null {
  if (typeof source === 'string' && hasHeader(source)) return readList(source).entries;
  const finding = findWords(source);
  return isPlain(finding) && finding.choices.clueColumn === null ? finding.words.map(({ text }) => text) : null;
}

/** Null where the user must first see how the words are read. */
export function openDraft(text: string): OpenedDraft | null {
  if (!hasHeader(text)) {
    const words = plainWordsOf(text);
    return words && { draft: withWords(NEW_DRAFT, words), isWholeFile: false };
  }
  const { entries, hasTitle, ...header } = readList(text);
  return { draft: { ...header, words: oneToALine(entries) }, isWholeFile: !hasTitle };
}

/** Adds them below those that are there. */
export function withWords(draft: ListDraft, words: readonly string[]): ListDraft {
  const above = draft.words.trimEnd();
  return { ...draft, words: `${above}${above && '\n'}${oneToALine(words)}` };
}
