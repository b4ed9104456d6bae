// Which rules the sweep serves, and how much of a puzzle it can hold.
import type { Size } from '../../puzzle';
import { mostStandings, scoresCellsAlike, type Range, type Rules } from '../../rules/rules';
import type { Capacity } from '../part';
import type { Task } from '../types';
import { MOST_CELLS, MOST_LETTERS, MOST_ROWS, MOST_WORDS } from './layout';

/** A longer grid needs more short words than a sweep knows. */
const MOST_COLUMNS = 200;
/** Each takes the place of a free word in the shortlist. */
const MOST_LOCKED = MOST_WORDS / 2;

export const CAPACITY: Capacity = {
  windowOf,
  // What is left over is then one stretch, and not two slivers.
  position: 0,
  longestWord: MOST_LETTERS,
  // It makes its own shortlist.
  mostWords: Infinity,
};

/** Every rule has a line here, so that a new one does not compile until someone has thought about it. */
export function serves({ puzzle: { rules }, locked = [] }: Task): boolean {
  const { crossings, words, plainPoints } = rules;
  const isServed: Record<keyof Rules, boolean> = {
    // These say nothing of what is in the grid.
    name: true,
    rows: true,
    columns: true,
    // The evaluation knows only the points of cells, and those that all words earn alike.
    wordPoints: rules.wordPoints !== 'own',
    plainPoints: plainPoints.some(Boolean),
    crossingPoints: scoresCellsAlike(rules),
    // A row has one flag for its word's crossings: enough to demand one, and to stop at two.
    crossings: [2, Infinity].some((most) => is(crossings.across, 1, most) && is(crossings.down, 1, most)),
    // A state does not count words or groups, and has forgotten the letters that a new word would touch.
    words: is(words.across, 0, Infinity) && is(words.down, 0, Infinity),
    groups: is(rules.groups, 1, Infinity),
    repeats: mostStandings(rules) === 1,
    wordsMayTouch: rules.wordsMayTouch,
  };
  return Object.values(isServed).every(Boolean) && locked.length <= MOST_LOCKED;
}

function is(limit: Range, least: number, most: number): boolean {
  return limit.least === least && limit.most === most;
}

function windowOf({ rows, columns }: Size): Size {
  const short = Math.min(rows, columns, MOST_ROWS);
  const long = Math.min(Math.max(rows, columns), MOST_COLUMNS, Math.floor(MOST_CELLS / short));
  return rows <= columns ? { rows: short, columns: long } : { rows: long, columns: short };
}
