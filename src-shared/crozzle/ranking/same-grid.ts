import type { Cells } from '../puzzle';

type Letter = readonly [row: number, column: number, text: string];

/**
 * Equal for grids that have the same letters in the same arrangement, also shifted or transposed. Null where there is
 * no letter. Only letters count, so it does not matter what fills the gaps.
 */
export function canonicalForm(cells: Cells): string | null {
  const letters: Letter[] = [];
  for (const [row, line] of cells.entries()) {
    for (const { index, 0: text } of line.matchAll(/\p{L}/gu)) letters.push([row, index, text]);
  }
  if (letters.length === 0) return null;
  const [upright, turned] = [spell(letters), spell(transpose(letters))];
  return upright < turned ? upright : turned;
}

/** Takes and gives letters in reading order. A bucket for each column spares a sort. */
function transpose(letters: readonly Letter[]): Letter[] {
  const columns: Letter[][] = [];
  for (const [row, column, text] of letters) (columns[column] ??= []).push([column, row, text]);
  return columns.flat();
}

/** Each letter is placed from the first, which no shift changes. */
function spell(letters: readonly Letter[]): string {
  const [top, left] = letters[0] ?? [0, 0];
  return letters.map(([row, column, text]) => `${row - top},${column - left}${text}`).join('');
}

/** Gives the keys that occur more than once a number each, from 1, in the order of their first appearance. */
export function numberRepeats(keys: readonly (string | null)[]): Map<string | null, number> {
  const counts = new Map<string, number>();
  for (const key of keys) if (key !== null) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count > 1).map(([key], index) => [key, index + 1]));
}
