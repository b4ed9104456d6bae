import type { Puzzle, Size } from '../../puzzle';
import { isWithin, mostStandings, range, scoresCellsAlike, type Range, type Rules } from '../../rules/rules';
import { MOST_CELLS, MOST_ROWS } from './layout';

/** A longer grid needs more short words than a sweep knows. */
const MOST_COLUMNS = 200;
/** The weights and margins are in points, and suit letters that average 13.5. Far from that, the annealer does better. */
const POINTS_OF_LETTER = range(7, 27);

export function serves(puzzle: Puzzle): boolean {
  return servesRules(puzzle.rules) && hasRoomFor(puzzle);
}

/** Every rule has a line here, so that a new one does not compile until someone has thought about it. */
function servesRules(rules: Rules): boolean {
  const { crossings, words, plainPoints } = rules;
  const meanPoints = plainPoints.reduce((sum, points) => sum + points) / plainPoints.length;
  const isServed: Record<keyof Rules, boolean> = {
    // These say nothing of what is in the grid.
    name: true,
    rows: true,
    columns: true,
    // The evaluation knows only the points of cells, and those that all words earn alike.
    wordPoints: rules.wordPoints !== 'own',
    plainPoints: isWithin(meanPoints, POINTS_OF_LETTER),
    crossingPoints: scoresCellsAlike(rules),
    // A row has one flag for its word's crossings: enough to demand one, and to stop at two.
    crossings: [2, Infinity].some((most) => is(crossings.across, 1, most) && is(crossings.down, 1, most)),
    // A state does not count words or groups, and has forgotten the letters that a new word would touch.
    words: is(words.across, 0, Infinity) && is(words.down, 0, Infinity),
    groups: is(rules.groups, 1, Infinity),
    repeats: mostStandings(rules) === 1,
    wordsMayTouch: rules.wordsMayTouch,
  };
  return Object.values(isServed).every(Boolean);
}

function is(limit: Range, least: number, most: number): boolean {
  return limit.least === least && limit.most === most;
}

function hasRoomFor({ rows, columns }: Size): boolean {
  return (
    Math.min(rows, columns) <= MOST_ROWS && Math.max(rows, columns) <= MOST_COLUMNS && rows * columns <= MOST_CELLS
  );
}
