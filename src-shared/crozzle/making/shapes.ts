// The boards that the search tries, and how a layout moves from one to the next.
import { cropped } from '../crossword';
import { MAX_SIZE } from '../formats/parts';
import { groupsOf, layOut } from '../judging/layout';
import type { Cells, PlacedWord, Size } from '../puzzle';
import { extentOf, sizeOf } from './standing';

/** A wide grid leaves room for the clues beneath it. With more columns than this, a portrait page makes its cells too small. */
const MOST_COLUMNS_OF_WIDE = 30;
const PLACES_TRIED = 3;

export function withinLimits({ rows, columns }: Size): Size {
  return { rows: Math.min(rows, MAX_SIZE.rows), columns: Math.min(columns, MAX_SIZE.columns) };
}

/** As square as the limits allow. */
export function boardWith(cells: number, longestWord: number): Size {
  const rows = Math.min(MAX_SIZE.rows, Math.max(longestWord + 2, Math.ceil(Math.sqrt(cells))));
  return withinLimits({ rows, columns: Math.max(rows, Math.ceil(cells / rows)) });
}

/** For each width the highest board below this size, none higher than wide, and the roomiest first. */
export function shapesBelow(size: number, longestWord: number): Size[] {
  const shapes: Size[] = [];
  for (let columns = longestWord; columns <= MAX_SIZE.columns && sizeOf({ rows: 1, columns }) < size; columns++) {
    const rows = Math.min(columns, MAX_SIZE.rows, Math.ceil(size / columns) - 1);
    if (rows > 1) shapes.push({ rows, columns });
  }
  return shapes.sort((a, b) => roomOf(b) - roomOf(a));
}

/** The wide board with the most rows that has the size of this grid. */
export function fullestShapeOf({ rows, columns }: Size): Size {
  const longer = Math.max(rows, columns);
  return withinLimits({ rows: Math.max(Math.min(rows, columns), Math.floor((2 * longer) / 3)), columns: longer });
}

/** An edge serves as the blank after a word, so it counts as a line. */
function roomOf({ rows, columns }: Size): number {
  return (rows + 1) * (columns + 1);
}

/** Mirrored on the diagonal, so that the words across run down. */
function transposed(cells: Cells): Cells {
  return Array.from(cells[0] ?? '', (_, column) => cells.map((row) => row[column]).join(''));
}

function wide(cells: Cells): Cells {
  const { rows, columns } = extentOf(cells);
  return rows > columns ? transposed(cells) : cells;
}

/** Cropped, and turned the way that suits a portrait page. */
export function forPage(board: Cells): Cells {
  const cells = wide(cropped(board));
  const { columns } = extentOf(cells);
  return columns > MOST_COLUMNS_OF_WIDE && columns <= MAX_SIZE.rows ? transposed(cells) : cells;
}

export function piecesOf(cells: Cells): PlacedWord[][] {
  return groupsOf(layOut(cells).runs).map((runs) => runs.map(({ word }) => word));
}

export function shifted(words: readonly PlacedWord[], down: number, right: number): PlacedWord[] {
  return words.map((word) => ({ ...word, row: word.row + down, column: word.column + right }));
}

/** The words that stay when a layout is moved to another wide board, at the best of a few places. */
export function movedTo(board: Size, layout: Cells, randomBelow: (limit: number) => number): PlacedWord[] {
  const cells = wide(layout);
  const { rows, columns } = extentOf(cells);
  const words = layOut(cells).runs.map(({ word }) => word);
  const anyShift = (spare: number): number => Math.sign(spare) * randomBelow(Math.abs(spare) + 1);
  const fits = ({ text, row, column, direction }: PlacedWord): boolean =>
    Math.min(row, column) >= 0 &&
    row + (direction === 'down' ? text.length : 1) <= board.rows &&
    column + (direction === 'down' ? 1 : text.length) <= board.columns;
  return Array.from({ length: PLACES_TRIED }, () =>
    shifted(words, anyShift(board.rows - rows), anyShift(board.columns - columns)).filter(fits),
  ).reduce((best, kept) => (kept.length > best.length ? kept : best));
}
