// What the two sides of a worksheet hold: the puzzle, and its answer key.
import type { Crossword, NumberedWord } from '../crossword';
import type { Cell } from '../puzzle';
import { givenCells } from '../solving/given-cells';
import { plural } from '../text';
import { addClues } from './clues';
import { shownGridOf, type ShownGrid } from './grid';
import type { Head } from './head';
import type { Pages } from './pages';
import type { Setting } from './strips';
import { addWordBank, addWordsByLength } from './word-lists';
import { enumerationOf, NO_CLUE, spellingOf } from './wording';
import { defaultInstruction, kindFor, type PuzzleKind, type Worksheet } from './worksheet';

/** A way to set the text under a grid. */
export interface Style {
  readonly size: number;
  /** The least width of a column of clues. */
  readonly column: number;
  /** How far the grid's cells may shrink to keep text of this style on its page. */
  readonly cell: number;
}

export interface Side extends Head {
  readonly grid: ShownGrid;
  /** The handsomest first. */
  readonly styles: readonly Style[];
  /** A grid whose cells would be under `least` is printed in parts, with cells of `inParts` or more. */
  readonly cells: { readonly least: number; readonly inParts: number };
  /** Names the pages after the first. */
  readonly pageName: string;
  addText(pages: Pages, setting: Setting, column: number): void;
}

/** 7 mm, in which a child can write with ease. */
export const ROOMY_CELL = 20;
/** 6 mm. */
export const SNUG_CELL = 17;
/** 5 mm, as on squared paper. */
const LEAST_CELL = 14;

const FILL_IN_STYLES: readonly Style[] = [
  { size: 20, column: 240, cell: 46 },
  { size: 16, column: 240, cell: 36 },
  { size: 14, column: 240, cell: 32 },
  { size: 12, column: 240, cell: 26 },
  { size: 11, column: 240, cell: 23 },
  { size: 10, column: 240, cell: ROOMY_CELL },
];
const CROSSWORD_STYLES: readonly Style[] = [
  ...FILL_IN_STYLES.slice(1),
  { size: 10, column: 150, cell: ROOMY_CELL },
  { size: 9, column: 240, cell: ROOMY_CELL },
  { size: 9, column: 150, cell: SNUG_CELL },
  { size: 9, column: 240, cell: SNUG_CELL },
];
/** Nobody writes in a key, and its lines are short. */
const KEY_STYLES: readonly Style[] = [
  { size: 12, column: 240, cell: 28 },
  { size: 11, column: 110, cell: 20 },
  { size: 10, column: 110, cell: 15 },
  { size: 9, column: 84, cell: 11 },
];

let lastGivens: { readonly puzzle: string; readonly cells: readonly Cell[] } | undefined;

/** Choosing them can take 0.3 s, and a preview is laid out again at every key of a title or a clue. */
function givensOf(crossword: Crossword, kind: PuzzleKind): readonly Cell[] {
  const puzzle = JSON.stringify([kind, crossword.cells, crossword.words.map(({ clue }) => clue === null)]);
  if (lastGivens?.puzzle !== puzzle) lastGivens = { puzzle, cells: givenCells(crossword, kind) };
  return lastGivens.cells;
}

function kindOf({ crossword, kind }: Worksheet): PuzzleKind {
  return kindFor(crossword, kind);
}

/** The user's own instruction may be in any language, so only ours is added to. */
function instructionOf(worksheet: Worksheet, given: number): string {
  if (worksheet.instruction !== defaultInstruction(worksheet.kind)) return worksheet.instruction;
  return defaultInstruction(kindOf(worksheet)) + (given > 0 ? ` You are given ${plural(given, 'letter')}.` : '');
}

function clueOf(word: NumberedWord): string {
  // The space does not break, so the lengths never stand alone on a line.
  return `${(word.clue ?? NO_CLUE).trim()}\u00A0${enumerationOf(word)}`;
}

export function puzzleOf(worksheet: Worksheet): Side {
  const { crossword, nameLine, wordBank } = worksheet;
  const { title, words } = crossword;
  const kind = kindOf(worksheet);
  const given = worksheet.isSketch ? [] : givensOf(crossword, kind);
  const listed = words.filter(({ clue }) => wordBank || clue === null);
  return {
    nameLine,
    title,
    note: instructionOf(worksheet, given.length),
    grid: shownGridOf(crossword, kind === 'crossword', given),
    styles: kind === 'crossword' ? CROSSWORD_STYLES : FILL_IN_STYLES,
    cells: { least: LEAST_CELL, inParts: SNUG_CELL },
    pageName: 'Page',
    addText(pages, setting, column) {
      if (kind === 'fill-in') return addWordsByLength(pages, words, setting);
      addClues(pages, words, clueOf, column, setting);
      if (listed.length === 0) return;
      pages.skip(setting.size);
      addWordBank(pages, wordBank ? 'Word bank' : 'Word list', listed, setting);
    },
  };
}

export function keyOf(worksheet: Worksheet): Side {
  const { crossword, only } = worksheet;
  const isNumbered = kindOf(worksheet) === 'crossword';
  const note = only === 'key' ? 'Solution' : 'Answer key';
  return {
    nameLine: false,
    title: crossword.title,
    note,
    grid: shownGridOf(crossword, isNumbered, 'all'),
    styles: KEY_STYLES,
    // A solution by itself is a view of the whole grid, however small its cells.
    cells: { least: only === 'key' ? 0 : 8, inParts: 10 },
    pageName: `${note}, page`,
    addText(pages, setting, column) {
      if (isNumbered) addClues(pages, crossword.words, spellingOf, column, setting);
    },
  };
}
