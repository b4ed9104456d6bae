// The beam and the sweep each hold only so large a grid, and so many words of such a length. Each gets the part of a
// task that it can hold, and the polish adds the rest. So one more row or word never turns a search away.
import { cellsOfWord } from '../judging/layout';
import { BLANK, type Cell, type Cells, type PlacedWord, type Puzzle, type Size } from '../puzzle';
import { mostStandings } from '../rules/rules';
import { isPlaceable } from './feasibility';
import { withoutIdleLimits } from './limits';
import { richestFirst } from './stock';
import type { Task } from './types';

/** What one search can hold. */
export interface Capacity {
  /** The most of a grid that it can fill. */
  windowOf(grid: Size): Size;
  /** Where the window lies in a larger grid, unless locked words move it: 0 at the edge, and 0.5 in the middle. */
  readonly position: number;
  readonly longestWord: number;
  /** With their repeats. */
  readonly mostWords: number;
}

export interface Part extends Task {
  /** In the window's own rows and columns. */
  readonly locked: readonly PlacedWord[];
  /** Where the window lies in the whole grid. */
  readonly corner: Cell;
  /** Of the cells that the whole crozzle will need, from 0 to 1. */
  readonly share: number;
}

/** A word takes about this many cells for each of its letters. */
const CELLS_OF_LETTER = 1.3;

/** Null where it would have no words, or not all of the locked ones. */
export function partOf({ puzzle, locked = [] }: Task, capacity: Capacity): Part | null {
  const window = capacity.windowOf(puzzle);
  const cells = locked.flatMap(cellsOfWord);
  const [lockedRows, lockedColumns] = [cells.map((cell) => cell.row), cells.map((cell) => cell.column)];
  const row = offsetOf(window.rows, puzzle.rows, capacity.position, lockedRows);
  const column = offsetOf(window.columns, puzzle.columns, capacity.position, lockedColumns);
  const inWindow = { ...withoutIdleLimits(puzzle), ...window };
  const words = wordsHeld(inWindow, locked, capacity);
  if (row === null || column === null || words.length === 0) return null;
  if (!locked.every(({ text }) => words.includes(text))) return null;
  const part = { ...inWindow, words };
  return {
    puzzle: part,
    locked: locked.map((word) => ({ ...word, row: word.row - row, column: word.column - column })),
    corner: { row, column },
    share: cellsNeeded(part) / cellsNeeded(puzzle),
  };
}

function cellsNeeded(puzzle: Puzzle): number {
  const letters = puzzle.words.filter((word) => isPlaceable(word, puzzle)).join('').length;
  return Math.min(puzzle.rows * puzzle.columns, CELLS_OF_LETTER * letters * mostStandings(puzzle.rules));
}

/** Along one axis, where `locked` are the places that the window must hold. */
function offsetOf(side: number, whole: number, position: number, locked: readonly number[]): number | null {
  const least = locked.reduce((offset, place) => Math.max(offset, place + 1 - side), 0);
  const most = locked.reduce((offset, place) => Math.min(offset, place), whole - side);
  return least > most ? null : Math.min(most, Math.max(least, Math.floor(position * (whole - side))));
}

/** In the list's order. */
function wordsHeld(puzzle: Puzzle, locked: readonly PlacedWord[], { longestWord, mostWords }: Capacity): string[] {
  const fitting = puzzle.words.filter((word) => word.length <= longestWord && isPlaceable(word, puzzle));
  const ranked = new Set([...locked.map(({ text }) => text), ...richestFirst(fitting, puzzle)]);
  const held = new Set([...ranked].slice(0, mostWords / mostStandings(puzzle.rules)));
  return fitting.filter((word) => held.has(word));
}

/** The window's cells, where they lie in the whole grid. */
export function inWholeGrid(cells: Cells, { corner }: Part, { rows, columns }: Size): Cells {
  return Array.from({ length: rows }, (_, row) =>
    (BLANK.repeat(corner.column) + (cells[row - corner.row] ?? '')).padEnd(columns, BLANK),
  );
}
