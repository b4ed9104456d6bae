import { BLANK, type Cell, type Cells } from '../../../src-shared/crozzle/puzzle';

export function hasLetterBetween(cells: Cells, first: Cell, last: Cell): boolean {
  return cells.slice(first.row, last.row + 1).some((line) => line.slice(first.column, last.column + 1).trim() !== '');
}

/** The middle letter of the middle row that has any. */
export function middleLetter(cells: Cells): Cell | null {
  const rows = cells.flatMap((line, row) => (line.trim() === '' ? [] : [row]));
  const row = rows[rows.length >> 1];
  if (row === undefined) return null;
  const columns = (cells[row] ?? '').split('').flatMap((letter, column) => (letter === BLANK ? [] : [column]));
  return { row, column: columns[columns.length >> 1] ?? 0 };
}
