// A selected rectangle of cells, and its way to and from the clipboard.
import { isInAlphabet, type Alphabet } from '../alphabet';
import { cellsOfWord } from '../judging/layout';
import { BLANK, type Cell, type Cells, type Direction, type PlacedWord } from '../puzzle';
import { readGrid } from '../formats/2015/grid';
import { letterAt, type Written } from './cells';

/** Both corners are inside it. */
export interface Region {
  readonly first: Cell;
  readonly last: Cell;
}

export function regionBetween(one: Cell, other: Cell): Region {
  return {
    first: { row: Math.min(one.row, other.row), column: Math.min(one.column, other.column) },
    last: { row: Math.max(one.row, other.row), column: Math.max(one.column, other.column) },
  };
}

export function contains({ first, last }: Region, { row, column }: Cell): boolean {
  return row >= first.row && row <= last.row && column >= first.column && column <= last.column;
}

export function touches(region: Region, word: PlacedWord): boolean {
  return cellsOfWord(word).some((cell) => contains(region, cell));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** What clears the region. */
export function blanksFor(cells: Cells, { first, last }: Region): Written[] {
  return range(first.row, last.row).flatMap((row) =>
    Array.from((cells[row] ?? '').slice(first.column, last.column + 1).matchAll(/[^ ]/g), ({ index }) => ({
      row,
      column: first.column + index,
      letter: BLANK,
    })),
  );
}

/** Tabs between the cells, so that a spreadsheet takes one letter a cell. */
export function copiedText(cells: Cells, { first, last }: Region, alphabet: Alphabet = null): string {
  const textOf = (row: number): string =>
    range(first.column, last.column)
      .map((column) => letterAt(cells, { row, column }))
      .map((letter) => (isInAlphabet(letter, alphabet) ? letter.trim() : ''))
      .join('\t');
  return `${range(first.row, last.row).map(textOf).join('\n')}\n`;
}

export type Pasted = { readonly letters: readonly Written[] } | { readonly refusal: string };

/** Reads a spreadsheet's cells or a grid's text. Text without a line end runs on in the direction of typing. */
export function pastedLetters(
  text: string,
  at: Cell,
  direction: Direction,
  cells: Cells,
  inside: Region,
  alphabet: Alphabet = null,
): Pasted {
  const rows = readGrid(text, alphabet).cells;
  const isTurned = direction === 'down' && !/[\t\r\n]/.test(text);
  const width = Math.max(0, ...rows.map((row) => row.length));
  const letters: Written[] = [];
  for (const [down, row] of rows.entries()) {
    for (const [across, letter] of row.padEnd(width).split('').entries()) {
      const cell = isTurned
        ? { row: at.row + across, column: at.column }
        : { row: at.row + down, column: at.column + across };
      if (letter === letterAt(cells, cell)) continue;
      if (!isInAlphabet(letter, alphabet)) {
        return { refusal: `row ${down + 1} of the copied text is not one letter or blank to a cell` };
      }
      if (!contains(inside, cell)) return { refusal: 'the copied letters would reach past the edge of the grid' };
      letters.push({ ...cell, letter });
    }
  }
  return { letters };
}
