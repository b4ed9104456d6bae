// Where a word lies.
import type { Cell, Direction, PlacedWord, Size } from '../puzzle';

export function moved({ row, column }: Cell, direction: Direction, steps: number): Cell {
  return direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };
}

/** The word laid so that its letter at `offset` is in the cell. */
export function laidThrough(text: string, offset: number, cell: Cell, direction: Direction): PlacedWord {
  const { row, column } = moved(cell, direction, -offset);
  return { text, direction, row, column };
}

export function isInside({ text, direction, row, column }: PlacedWord, { rows, columns }: Size): boolean {
  const [height, width] = direction === 'down' ? [text.length, 1] : [1, text.length];
  return row >= 0 && column >= 0 && row + height <= rows && column + width <= columns;
}

export function keyOf({ text, direction, row, column }: PlacedWord): string {
  return `${text} ${direction} ${row} ${column}`;
}
