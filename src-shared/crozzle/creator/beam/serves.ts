import type { Puzzle } from '../../puzzle';
import type { Rules } from '../../rules/rules';
import { isPlaceable } from '../feasibility';
import { BEAM } from './tuning';
import { windowOf } from './window';

export function serves(puzzle: Puzzle): boolean {
  return servesRules(puzzle.rules) && hasRoomFor(puzzle);
}

/** The beam grows one group, and its evaluation knows only the points of words and of any number of crossings. */
function servesRules({ groups, wordsMayTouch, crossings, plainPoints, crossingPoints }: Rules): boolean {
  const scoresCrossings = crossingPoints.some(Boolean) && !plainPoints.some(Boolean);
  return groups.most === 1 && wordsMayTouch && crossings.across.most === Infinity && scoresCrossings;
}

/** A list that the window has room for suits the beam in a grid of any size. */
function hasRoomFor(puzzle: Puzzle): boolean {
  const words = puzzle.words.filter((word) => isPlaceable(word, puzzle));
  const { rows, columns } = windowOf(puzzle);
  const cellsNeeded = Math.min(words.join('').length, (puzzle.rows * puzzle.columns) / BEAM.mostWindows);
  return cellsNeeded <= rows * columns && words.every(({ length }) => length <= BEAM.longestWord);
}
