// Changes to the table of words that take more than one cell.
import { checkEntries } from '../importing/entries';
import type { Word } from '../importing/types';
import { isFilled, type DraftRow } from './draft';

type Rows = readonly DraftRow[];

/** A line, or a cell of several lines, which a spreadsheet copies in quotes. */
const CELL = /(?!$)(?:"(?=(?:[^"\r\n]|"")*[\r\n])((?:[^"]|"")*)"|([^\r\n]*))(?:\r\n?|\n|$)/g;

/** A word that cannot be spelled gets a row too, where it can be put right. A repeat does not. */
export function rowsOf(words: readonly Omit<Word, 'line'>[]): DraftRow[] {
  const repeats = new Set(checkEntries(words).problems.flatMap(({ row, kind }) => (kind === 'repeat' ? row : [])));
  return words.filter((_, row) => !repeats.has(row)).map(({ text, clue }) => ({ text, clue: clue ?? '' }));
}

export function withoutBlankEnd(rows: Rows): Rows {
  return rows.slice(0, rows.findLastIndex(isFilled) + 1);
}

/**
 * The rows with a pasted column of clues, from this row down. Null where the lines are more likely one clue that was
 * wrapped: they neither reach the last word exactly, nor fall only beside words that lack a clue.
 */
export function withClueColumn(rows: Rows, at: number, pasted: string): Rows | null {
  // Empty cells at the top count, or every clue would move up beside another word.
  const cells = Array.from(pasted.trimEnd().matchAll(CELL), ([, quoted, plain = '']) =>
    (quoted?.replaceAll('""', '"').replace(/\s+/g, ' ') ?? plain).trim(),
  );
  const beside = rows.slice(at, at + cells.length);
  if (cells.filter((cell) => cell !== '').length < 2 || beside.length < cells.length) return null;
  const reachesEnd = at + cells.length === withoutBlankEnd(rows).length;
  if (!reachesEnd && beside.some(({ text, clue }) => text === '' || clue !== '')) return null;
  return rows.toSpliced(at, cells.length, ...beside.map((row, index) => ({ ...row, clue: cells[index]! })));
}
