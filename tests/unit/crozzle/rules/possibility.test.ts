import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { findImpossibility } from '../../../../src-shared/crozzle/rules/possibility';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';
import { SPARSE } from '../creator/puzzles';
import { WORDS } from '../support';

test('at a level, a crozzle is possible just where two words can cross', () => {
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(SPARSE, (puzzle) => {
      const within = (room: number) => puzzle.words.filter((word) => word.length > 1 && word.length <= room);
      const cross = (one: string, other: string) => one !== other && new RegExp(`[${one}]`).test(other);
      const expected = within(puzzle.columns).some((one) => within(puzzle.rows).some((other) => cross(one, other)));
      expect(findImpossibility(puzzle) === null).toBe(expected);
      answers.add(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(answers.size).toBe(2);
});

const ANY = range(0);

test.each([
  [{ rows: range(8, 80) }, 'the grid has 6 rows, but the rules need 8 to 80 rows.'],
  [{ groups: range(0, 0) }, 'the rules allow no group of words.'],
  [{ crossings: bothWays(ANY), words: bothWays(range(0, 0)) }, 'the rules allow no words.'],
  [{ words: { across: ANY, down: range(0, 0) } }, 'each word across must cross 1 word down, but the rules allow none.'],
  [
    { crossings: { across: range(2), down: range(1) }, words: bothWays(range(0, 1)) },
    'each word across must cross 2 words down, but the rules allow only 1.',
  ],
  [
    { crossings: bothWays(range(5)) },
    'the words of the list that fit the grid cannot be crossed as often as the rules need.',
  ],
  [
    { words: { across: range(7), down: ANY } },
    'the rules need 7 words across, but the list and the grid have room for 6 at most.',
  ],
  [{ words: bothWays(range(6)) }, 'the rules need 12 words, but the list can supply'],
  [
    { words: { across: range(5), down: range(0, 2) }, crossings: bothWays(range(1, 2)) },
    'the rules need 5 words across, with 5 crossings in all, but the words down cannot take so many.',
  ],
  [
    { words: bothWays(range(2)), crossings: bothWays(range(1, 1)), groups: range(1, 1) },
    'the rules need 2 words across in 1 group at most, but no word down may join two of them.',
  ],
  [{ groups: range(7) }, 'the rules need 7 groups, but there are words and room for'],
])('%j is named as impossible', (change, cause) => {
  const puzzle = { rules: { ...LEVELS.HARD, ...change }, rows: 6, columns: 6, words: WORDS };
  expect(findImpossibility(puzzle)).toContain(`No crozzle can be made: ${cause}`);
});
