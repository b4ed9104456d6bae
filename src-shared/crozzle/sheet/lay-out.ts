import { layOut, type Letter } from '../judging/layout';
import type { Cell, Cells, Size } from '../puzzle';
import { chooseStarters } from '../solving/starters';
import { plural } from '../text';
import type { Area, Label, Page, Sheet, SheetKind, Square } from './sheet';
import { heightOfLines, setLines, wordLines } from './word-lines';

export interface SheetContent {
  readonly title: string;
  readonly kind: SheetKind;
  /** With a letter at least. */
  readonly cells: Cells;
}

/** As narrow as A4 and as short as Letter, inside margins of 14 mm, so that one layout fits both. */
const PORTRAIT: Area = { width: 510, height: 706 };
const LANDSCAPE: Area = { width: PORTRAIT.height, height: PORTRAIT.width };

const LARGEST_CELL = 36;
/** 7 mm, in which a child can still write. */
const ROOMY_CELL = 20;
/** A picture is not bound to paper, and grows rather than go below this. */
const SMALLEST_PICTURE_CELL = 10;
const LETTER_SIZE = 0.62;
/** Of a cell: where a capital stands in its middle. */
const LETTER_BASELINE = 0.72;

const TITLE_SIZE = 18;
const NOTE_SIZE = 11;
const HEAD_HEIGHT = 50;
const GAP_BELOW_GRID = 16;

type Shown = Pick<Letter, 'row' | 'column' | 'text'>;

/** The cells and the letters to show in them, moved to the top left corner, and the words to list. */
interface Cropped extends Size {
  readonly cells: readonly Cell[];
  readonly letters: readonly Shown[];
  readonly words: readonly string[];
}

function crop({ cells, kind }: SheetContent): Cropped {
  const layout = layOut(cells);
  const { letters, runs } = layout;
  const top = letters[0]?.row ?? 0;
  const left = letters.reduce((least, { column }) => Math.min(least, column), Infinity);
  const moved = ({ row, column, text }: Letter): Shown => ({ row: row - top, column: column - left, text });
  return {
    rows: (letters.at(-1)?.row ?? 0) - top + 1,
    columns: letters.reduce((most, { column }) => Math.max(most, column - left + 1), 1),
    cells: letters.map(moved),
    letters: (kind === 'fill-in' ? chooseStarters(layout) : letters).map(moved),
    words: kind === 'fill-in' ? runs.map(({ word }) => word.text) : [],
  };
}

function cellWithin({ rows, columns }: Size, { width, height }: Area): number {
  return Math.min(LARGEST_CELL, width / columns, (height - HEAD_HEIGHT) / rows);
}

/** The grid gives way to keep the words on its page, but only while its cells stay roomy. */
function cellOnPage(grid: Cropped, { width, height }: Area): number {
  const alone = cellWithin(grid, { width, height });
  if (grid.words.length === 0) return alone;
  // The spare point keeps a rounding error from pushing the last line over.
  const wordsHeight = GAP_BELOW_GRID + heightOfLines(wordLines(grid.words, width)) + 1;
  const shared = cellWithin(grid, { width, height: height - wordsHeight });
  return shared >= Math.min(alone, ROOMY_CELL) ? shared : alone;
}

function noteOf(kind: SheetKind, { letters }: Cropped): string {
  if (kind === 'solution') return 'Solution';
  const given = letters.length > 0 ? ` You are given ${plural(letters.length, 'letter')}.` : '';
  return `Fit every word into the grid, across or down.${given}`;
}

function headOf({ title, kind }: SheetContent, grid: Cropped, width: number): Label[] {
  // Few letters are wider than the font is high.
  const size = Math.min(TITLE_SIZE, width / Math.max(1, title.length));
  return [
    { role: 'title', text: title, x: 0, y: TITLE_SIZE, size },
    { role: 'note', text: noteOf(kind, grid), x: 0, y: TITLE_SIZE + NOTE_SIZE + 7, size: NOTE_SIZE },
  ];
}

function pagesOf(content: SheetContent, grid: Cropped, cell: number, { width, height }: Area): Page[] {
  const left = (width - grid.columns * cell) / 2;
  const cornerOf = ({ row, column }: Cell): Square => ({ x: left + column * cell, y: HEAD_HEIGHT + row * cell });
  const letters = grid.letters.map(({ text, ...at }): Label => {
    const { x, y } = cornerOf(at);
    return { role: 'letter', text, x: x + cell / 2, y: y + cell * LETTER_BASELINE, size: cell * LETTER_SIZE };
  });
  const top = HEAD_HEIGHT + grid.rows * cell + GAP_BELOW_GRID;
  const [words = [], ...moreWords] = setLines(wordLines(grid.words, width), top, width, height);
  return [
    { squares: grid.cells.map(cornerOf), labels: [...headOf(content, grid, width), ...letters, ...words] },
    ...moreWords.map((labels) => ({ squares: [], labels })),
  ];
}

/** Pages that fit both A4 and Letter. They turn sideways where that enlarges cells that would be cramped. */
export function layOutPages(content: SheetContent): Sheet {
  const grid = crop(content);
  const upright = cellWithin(grid, PORTRAIT);
  const landscape = upright < ROOMY_CELL && cellWithin(grid, LANDSCAPE) > upright;
  const area = landscape ? LANDSCAPE : PORTRAIT;
  const cell = cellOnPage(grid, area);
  return { ...area, title: content.title, landscape, cell, pages: pagesOf(content, grid, cell, area) };
}

/** One page, as large as its content. */
export function layOutPicture(content: SheetContent): Sheet {
  const grid = crop(content);
  const cell = Math.max(SMALLEST_PICTURE_CELL, cellWithin(grid, PORTRAIT));
  const width = Math.max(grid.columns * cell, grid.words.length > 0 ? PORTRAIT.width : PORTRAIT.width / 2);
  const wordsHeight = grid.words.length > 0 ? GAP_BELOW_GRID + heightOfLines(wordLines(grid.words, width)) : 0;
  const height = HEAD_HEIGHT + grid.rows * cell + wordsHeight;
  const pages = pagesOf(content, grid, cell, { width, height: Infinity });
  return { width, height, title: content.title, landscape: false, cell, pages };
}
