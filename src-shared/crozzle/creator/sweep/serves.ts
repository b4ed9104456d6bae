import type { Puzzle, Size } from '../../puzzle';
import { scoresCellsAlike, type Rules } from '../../rules/rules';
import { MOST_ROWS } from './layout';

/** A larger grid needs more words than a sweep knows, and a longer one more short words. */
const MOST_CELLS = 1500;
const MOST_COLUMNS = 200;

export function serves(puzzle: Puzzle): boolean {
  return servesRules(puzzle.rules) && hasRoomFor(puzzle);
}

/**
 * A state knows nothing of groups or of words that touch, and counts a row's crossings only up to two.
 * The evaluation knows only the points of words and cells.
 */
function servesRules(rules: Rules): boolean {
  const scoresCells = rules.plainPoints.some(Boolean) && scoresCellsAlike(rules);
  const { most } = rules.crossings.across;
  return rules.groups.most > 1 && rules.wordsMayTouch && (most === 2 || most === Infinity) && scoresCells;
}

function hasRoomFor({ rows, columns }: Size): boolean {
  return (
    Math.min(rows, columns) <= MOST_ROWS && Math.max(rows, columns) <= MOST_COLUMNS && rows * columns <= MOST_CELLS
  );
}
