// The grid on a page: whole, or in parts where its cells would be too small.
import type { Crossword } from '../crossword';
import { BLANK, type Cell, type Size } from '../puzzle';
import { plural } from '../text';
import type { Pages } from './pages';
import type { Area, Label, Measure, Point, Rule } from './sheet';
import { gapOf, lineOf, stacked, type Strip } from './strips';

export interface ShownCell extends Cell {
  readonly letter: string | undefined;
  readonly number: number | undefined;
}

export interface ShownGrid extends Size {
  readonly cells: readonly ShownCell[];
  readonly isNumbered: boolean;
}

/** A rectangle of a grid, from its top left cell. */
interface Part extends Cell, ShownGrid {}

/** 20 mm, for the hand of a child who is learning to write. */
const LARGEST_CELL = 56;
const LARGEST_NUMBER = 12;
const CAPTION_SIZE = 11;

// In cells. A letter that shares its cell with a number is smaller and lower, and so are the others of that grid.
const PLAIN_LETTER = { size: 0.62, baseline: 0.72 };
const LOW_LETTER = { size: 0.52, baseline: 0.83 };
const WIDEST_LETTER = 0.74;
const NUMBER = { inset: 0.11, size: 0.34, sizeByLetter: 0.25, widest: 0.8 };
/** Of the size of a digit. */
const DIGIT_HEIGHT = 0.72;

/** `lettered` are the cells that show their letters. */
export function shownGridOf(crossword: Crossword, isNumbered: boolean, lettered: readonly Cell[] | 'all'): ShownGrid {
  const { rows, columns } = crossword;
  const indexOf = ({ row, column }: Cell): number => row * columns + column;
  const numbers = new Map(isNumbered ? crossword.words.map((word) => [indexOf(word), word.number]) : []);
  const shown = lettered === 'all' ? null : new Set(lettered.map(indexOf));
  const cells = crossword.cells.flatMap((letters, row) =>
    letters.split('').flatMap((letter, column): ShownCell[] => {
      if (letter === BLANK) return [];
      const index = indexOf({ row, column });
      return [{ row, column, letter: !shown || shown.has(index) ? letter : undefined, number: numbers.get(index) }];
    }),
  );
  return { rows, columns, cells, isNumbered };
}

export function cellWithin({ rows, columns }: Size, { width, height }: Area): number {
  return Math.min(LARGEST_CELL, width / columns, height / rows);
}

function labelsOf(
  { letter, number }: ShownCell,
  { x, y }: Point,
  cell: number,
  isLow: boolean,
  measure: Measure,
): Label[] {
  const labels: Label[] = [];
  if (number !== undefined) {
    const text = String(number);
    const share = Math.min(letter ? NUMBER.sizeByLetter : NUMBER.size, NUMBER.widest / measure(text, false));
    const [size, inset] = [Math.min(LARGEST_NUMBER, share * cell), NUMBER.inset * cell];
    labels.push({ role: 'cell-number', text, x: x + inset, y: y + inset + DIGIT_HEIGHT * size, size });
  }
  if (letter !== undefined) {
    const { size: share, baseline } = isLow ? LOW_LETTER : PLAIN_LETTER;
    const size = cell * Math.min(share, WIDEST_LETTER / measure(letter, false));
    labels.push({ role: 'letter', text: letter, x: x + cell / 2, y: y + cell * baseline, size });
  }
  return labels;
}

/** Of each cell of a part that is centred on the page. */
function cornersOf(part: Part, cell: number, { width }: Area): (at: Cell) => Point {
  const left = (width - part.columns * cell) / 2;
  return ({ row, column }) => ({ x: left + (column - part.column) * cell, y: (row - part.row) * cell });
}

function describe({ rows, columns }: Size): string {
  return `${plural(rows, 'row')} and ${plural(columns, 'column')}`;
}

function addPart(pages: Pages, part: Part, cell: number, measure: Measure): void {
  const cornerOf = cornersOf(part, cell, pages.area);
  const labels = part.cells.flatMap((at) => labelsOf(at, cornerOf(at), cell, part.isNumbered, measure));
  const squares = part.cells.map(cornerOf);
  pages.addGrid(
    { description: `A grid of ${describe(part)}`, isMap: false, cell, squares, labels },
    gapOf(part.rows * cell),
  );
}

export function addWholeGrid(pages: Pages, grid: ShownGrid, cell: number, measure: Measure): void {
  addPart(pages, { ...grid, row: 0, column: 0 }, cell, measure);
}

/** As few as give cells of `leastCell`, in reading order, without those that are blank. */
function partsOf(grid: ShownGrid, { width, height }: Area, leastCell: number): Part[] {
  const evenShare = (count: number, room: number): number =>
    Math.ceil(count / Math.ceil(count / Math.floor(room / leastCell)));
  const [rows, columns] = [evenShare(grid.rows, height), evenShare(grid.columns, width)];
  const parts = new Map<number, Part & { cells: ShownCell[] }>();
  for (const cell of grid.cells) {
    const [row, column] = [cell.row - (cell.row % rows), cell.column - (cell.column % columns)];
    const key = row * grid.columns + column;
    const size = { rows: Math.min(rows, grid.rows - row), columns: Math.min(columns, grid.columns - column) };
    const part = parts.get(key) ?? { ...grid, row, column, ...size, cells: [] };
    part.cells.push(cell);
    parts.set(key, part);
  }
  return [...parts.values()].toSorted((a, b) => a.row - b.row || a.column - b.column);
}

/** The whole grid in the room that is left, with the outline and the number of each part. */
function addMap(pages: Pages, grid: ShownGrid, parts: readonly Part[]): void {
  const cell = cellWithin(grid, { ...pages.area, height: pages.area.height - pages.used });
  const cornerOf = cornersOf({ ...grid, row: 0, column: 0 }, cell, pages.area);
  const rules = parts.map((part): Rule => ({
    ...cornerOf(part),
    width: part.columns * cell,
    height: part.rows * cell,
  }));
  const labels = rules.map(({ x, y, width, height }, index): Label => {
    const size = Math.min(width / 3, height / 2, LARGEST_CELL);
    const baseline = y + (height + DIGIT_HEIGHT * size) / 2;
    return { role: 'part-number', text: String(index + 1), x: x + width / 2, y: baseline, size };
  });
  pages.addGrid(
    { description: `A map of ${describe(grid)}`, isMap: true, cell, squares: grid.cells.map(cornerOf), labels: [] },
    { height: grid.rows * cell, labels, rules },
  );
}

/** The whole grid as a map on this page, and then a page for each part of it, all with cells of one size. */
export function addGridInParts(pages: Pages, grid: ShownGrid, leastCell: number, measure: Measure): void {
  const { width } = pages.area;
  const captionOf = (text: string): Strip =>
    stacked([lineOf(text, 'note', CAPTION_SIZE, width / 2), gapOf(CAPTION_SIZE / 2)]);
  const area = { width, height: pages.roomOnNextPage - captionOf('').height };
  const parts = partsOf(grid, area, leastCell);
  const cell = parts.reduce((least, part) => Math.min(least, cellWithin(part, area)), Infinity);

  pages.add(
    captionOf(
      `This grid is too large for one page. It follows in ${plural(parts.length, 'part')}, to be joined like this.`,
    ),
  );
  addMap(pages, grid, parts);
  parts.forEach((part, index) => {
    pages.turn();
    pages.add(captionOf(`Part ${index + 1} of ${parts.length}`));
    addPart(pages, part, cell, measure);
  });
  pages.skip(Infinity);
}
