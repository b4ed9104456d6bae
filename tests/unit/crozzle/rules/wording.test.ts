import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';
import { describeLimits, describeScoring, summarizeLetterPoints } from '../../../../src-shared/crozzle/rules/wording';

test.each([
  [
    LEVELS.EASY,
    'Words may form separate groups. Each crosses 2 others at most. Parallel words never touch, even at a corner.',
  ],
  [LEVELS.HARD, 'Words may form separate groups.'],
  [
    { ...LEVELS.EXTREME, crossings: bothWays(range(1, 1)) },
    'All words are joined in one group. Each crosses 1 other at most.',
  ],
  [
    { ...LEVELS.HARD, groups: range(2, 4), crossings: { across: range(0, 3), down: range(2) }, repeats: range(1, 2) },
    'The words form 2 to 4 groups. Each word across may stand uncrossed, and crosses 3 others at most. ' +
      'Each word down crosses 2 others or more. A word may stand up to 2 times.',
  ],
  [
    { ...LEVELS.EXTREME, words: { across: range(5, 5), down: range(0, 9) }, repeats: range(3, 4), rows: range(8, 80) },
    'All words are joined in one group. The grid holds 5 words across. The grid holds up to 9 words down. ' +
      'A word may stand once, or 3 to 4 times. The grid has 8 to 80 rows.',
  ],
])('limits are put into words: %#', (rules, words) => {
  expect(describeLimits(rules)).toBe(words);
});

test.each([
  [LEVELS.EASY, 'Each filled cell: 1.'],
  [LEVELS.HARD, 'Each word: 10. Each filled cell: A 1, B 2 … Z 26.'],
  [LEVELS.MAGAZINE, 'Each word: 10. Each crossing: ABCDEF 2, GHIJKL 4, MNOPQR 8, STUVWX 16, Y 32, Z 64.'],
  [
    { ...LEVELS.EASY, wordPoints: 'own', crossingPoints: LEVELS.EXTREME.plainPoints },
    'Each word: its own points. Each uncrossed letter: 1. Each crossing: 0.',
  ],
  [{ ...LEVELS.EXTREME, wordPoints: 0, crossingPoints: LEVELS.EXTREME.plainPoints }, 'Nothing earns points.'],
])('points are put into words: %#', (rules, words) => {
  expect(describeScoring(rules).replaceAll('\u00a0', ' ')).toBe(words);
});

test('a table is shortened to its ends only where the letters between follow from them', () => {
  const uneven = LEVELS.HARD.plainPoints.with(12, 99);
  expect(describeScoring({ ...LEVELS.MEDIUM, plainPoints: uneven, crossingPoints: uneven })).toContain('M\u00a099');
  expect([LEVELS.HARD.plainPoints, uneven].map(summarizeLetterPoints)).toEqual(['A=1 to Z=26', '1 to 99']);
});
