// The shapes of cells, by which words are told from clues, scores and headings.
import type { Row } from './types';

/** Scores, dates, the letters of a list, and what spreadsheets put for a missing number. */
const FIGURE =
  /^(?:[^\p{L}]*\p{N}[^\p{L}]*(?:pts?|points?|E[+-]\d+)?|[a-z]|[ivx]{2,5}|[\d x]+|#?n\/a|nan|inf|#\w+.*[!?])$/iu;
/** Chinese and Japanese put no spaces between words, which average about three characters. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}]{3}/gu;

export function isFigure(cell: string): boolean {
  return cell.length <= 30 && FIGURE.test(cell);
}

export function isText(cell: string): boolean {
  return /\p{L}/u.test(cell) && !isFigure(cell);
}

export function wordCount(cell: string): number {
  return Math.max(cell.split(' ').length, cell.match(UNSPACED)?.length ?? 0);
}

export function caseOf(cell: string): 'lower' | 'capitalised' | 'upper' {
  if (!/^[^\p{L}\d]*\p{Lu}/u.test(cell)) return 'lower';
  return /\p{Ll}/u.test(cell) ? 'capitalised' : 'upper';
}

/** Whether the cell has capitals that the others lack. */
export function standsOut(cell: string, others: readonly string[]): boolean {
  const [own, texts] = [caseOf(cell), others.filter(isText)];
  const isAlike = (other: string): boolean => caseOf(other) === own || caseOf(other) === 'upper';
  return own !== 'lower' && cell.length > 1 && texts.length > 1 && !texts.some(isAlike);
}

/** "Bring it on Friday." is one, and "Martin Luther King Jr." is not. */
export function isSentence(cell: string): boolean {
  return wordCount(cell) >= 3 && /\p{Ll}{3}[.!?]$/u.test(cell);
}

/** Long names, such as "United States of America", are mostly capitalised. */
export function isProse(cell: string): boolean {
  const count = wordCount(cell);
  const small = cell.split(' ').filter((word) => caseOf(word) !== 'capitalised').length;
  return count >= 7 || (count >= 4 && 2 * small > count) || isSentence(cell) || / [-–—] /.test(cell);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');
}

/** The columns that hold anything. */
export function columnsOf(rows: readonly Row[]): number[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell === '' ? [] : [column]))));
  return [...used].sort((a, b) => a - b);
}

/** 0 where there are no items. */
export function meanOf<Item>(items: readonly Item[], measure: (item: Item, at: number) => number | boolean): number {
  return items.reduce((sum, item, at) => sum + Number(measure(item, at)), 0) / Math.max(items.length, 1);
}

/** Whether it had a number or a bullet, or has a column of numbers before its text. */
export function isMarked({ marked, cells }: Row): boolean {
  return marked.includes(true) || (cells.some(isText) && /^\d+$/.test(cells.find(Boolean) ?? ''));
}
