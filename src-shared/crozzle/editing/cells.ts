// Changes to a grid's cells. Rows that a change does not touch are shared with the old grid.
import { cellsOfWord } from '../judging/layout';
import { BLANK, type Cell, type Cells, type PlacedWord, type Size } from '../puzzle';

/** A letter to write, or BLANK. */
export interface Written extends Cell {
  readonly letter: string;
}

export function letterAt(cells: Cells, { row, column }: Cell): string {
  return cells[row]?.[column] ?? BLANK;
}

export function hasLetters(cells: Cells): boolean {
  return cells.some((row) => /[^ ]/.test(row));
}

/** The size, grown to take in any letters beyond it. */
export function extentOf(cells: Cells, size: Size): Size {
  const widths = cells.map((row) => row.trimEnd().length);
  return {
    rows: Math.max(size.rows, widths.findLastIndex((width) => width > 0) + 1),
    columns: Math.max(size.columns, ...widths),
  };
}

/** Blanks at the ends of rows, and blank rows at the end, make no difference. */
export function sameCells(one: Cells, other: Cells): boolean {
  const [longer, shorter] = one.length >= other.length ? [one, other] : [other, one];
  return longer.every((row, at) => row === shorter[at] || row.trimEnd() === (shorter[at] ?? '').trimEnd());
}

export function write(cells: Cells, letters: readonly Written[]): Cells {
  const rows = [...cells];
  for (const { row, column, letter } of letters) {
    while (rows.length <= row) rows.push('');
    const old = (rows[row] ?? '').padEnd(column);
    rows[row] = old.slice(0, column) + letter + old.slice(column + 1);
  }
  return rows;
}

export function lettersOfWord(word: PlacedWord): Written[] {
  return cellsOfWord(word).map((cell, at) => ({ ...cell, letter: word.text.charAt(at) }));
}

/** Whether the word stands there whole, and is no part of a longer run. */
export function holdsWord(cells: Cells, word: PlacedWord): boolean {
  const [row, column] = word.direction === 'down' ? [word.row - 1, word.column] : [word.row, word.column - 1];
  const framed = lettersOfWord({ ...word, row, column, text: `${BLANK}${word.text}${BLANK}` });
  return framed.every((written) => letterAt(cells, written) === written.letter);
}

/** Null where a letter would leave the grid. */
export function shift(cells: Cells, by: Cell, size: Size): Cells | null {
  const lostAbove = cells.slice(0, Math.max(0, -by.row));
  const lostLeft = cells.map((row) => row.slice(0, Math.max(0, -by.column)));
  if (hasLetters(lostAbove) || hasLetters(lostLeft)) return null;
  const rows = [...Array<string>(Math.max(0, by.row)).fill(''), ...cells.slice(lostAbove.length)];
  const moved = rows.map((row) =>
    (BLANK.repeat(Math.max(0, by.column)) + row.slice(Math.max(0, -by.column))).trimEnd(),
  );
  const [before, after] = [extentOf(cells, size), extentOf(moved, size)];
  return after.rows > before.rows || after.columns > before.columns ? null : moved.slice(0, after.rows);
}
