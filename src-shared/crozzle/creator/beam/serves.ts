// Which rules the beam serves, and how much of a puzzle it can hold.
import { isWithin } from '../../rules/rules';
import type { Capacity } from '../part';
import type { Task } from '../types';
import { MOST_PLACED, MOST_SIDE } from './layout';
import { BEAM } from './parameters';

export const CAPACITY: Capacity = {
  windowOf: ({ rows, columns }) => ({ rows: Math.min(MOST_SIDE, rows), columns: Math.min(MOST_SIDE, columns) }),
  // The polish can then add to the group on all sides.
  position: 0.5,
  longestWord: BEAM.longestWord,
  mostWords: MOST_PLACED - 1,
};

/** The beam grows one group in which every word has a crossing, and counts no words, crossings or repeats. */
export function serves({ puzzle, locked = [] }: Task): boolean {
  const { groups, wordsMayTouch, crossings, words, repeats } = puzzle.rules;
  const counts = [...Object.values(crossings), ...Object.values(words)];
  const isUnlimited = counts.every(({ least, most }) => least <= 1 && most === Infinity);
  const repeatsLittle = repeats.least <= 2 && repeats.most <= BEAM.mostCopies;
  // Joining locked words costs points, which is a waste where they may stay apart.
  const suitsOneGroup = isWithin(1, groups) && (groups.most === 1 || locked.length <= 1);
  return suitsOneGroup && wordsMayTouch && isUnlimited && repeatsLittle;
}
