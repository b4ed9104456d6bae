// Which puzzles the beam serves, and which part of their grid.
import type { Puzzle, Size } from '../../puzzle';
import type { Rules } from '../../rules/rules';
import { stockOf } from '../stock';
import { MOST_PLACED, MOST_SIDE } from './layout';
import { BEAM } from './parameters';

export function serves(puzzle: Puzzle): boolean {
  return servesRules(puzzle.rules) && hasRoomFor(puzzle);
}

/**
 * The beam grows one group in which every word has a crossing, and counts no words, crossings or repeats.
 * Its evaluation knows only the points of words and of crossings.
 */
function servesRules({
  groups,
  wordsMayTouch,
  crossings,
  words,
  repeats,
  plainPoints,
  crossingPoints,
}: Rules): boolean {
  const counts = [...Object.values(crossings), ...Object.values(words)];
  const isUnlimited = counts.every(({ least, most }) => least <= 1 && most === Infinity);
  const repeatsLittle = repeats.least <= 2 && repeats.most <= BEAM.mostCopies;
  const scoresCrossings = crossingPoints.some(Boolean) && !plainPoints.some(Boolean);
  return groups.most === 1 && wordsMayTouch && isUnlimited && repeatsLittle && scoresCrossings;
}

/** A list that the window has room for suits the beam in a grid of any size. */
function hasRoomFor(puzzle: Puzzle): boolean {
  const words = stockOf(puzzle);
  const { rows, columns } = windowOf(puzzle);
  const cellsNeeded = Math.min(words.join('').length, (puzzle.rows * puzzle.columns) / BEAM.mostWindows);
  const knowsAll = words.length < MOST_PLACED && words.every(({ length }) => length <= BEAM.longestWord);
  return knowsAll && cellsNeeded <= rows * columns;
}

interface Window extends Size {
  readonly top: number;
  readonly left: number;
}

/** All of a grid, or as much of a large one as the board holds: the middle, so that the polish can add on all sides. */
export function windowOf(grid: Size): Window {
  const [rows, columns] = [Math.min(MOST_SIDE, grid.rows), Math.min(MOST_SIDE, grid.columns)];
  return { rows, columns, top: (grid.rows - rows) >> 1, left: (grid.columns - columns) >> 1 };
}
