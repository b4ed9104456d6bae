import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { describeLimits, describeScoring, summarizeLetterPoints } from '../../../../src-shared/crozzle/rules/wording';

test.each([
  [
    LEVELS.EASY,
    'Words may form separate groups. Each crosses 2 others at most. Parallel words never touch, even at a corner.',
  ],
  [LEVELS.HARD, 'Words may form separate groups.'],
  [{ ...LEVELS.EXTREME, maxCrossings: 1 }, 'All words are joined in one group. Each crosses 1 other at most.'],
])('limits are put into words: %#', (rules, words) => {
  expect(describeLimits(rules)).toBe(words);
});

test.each([
  [LEVELS.EASY, 'Each filled cell: 1.'],
  [LEVELS.HARD, 'Each word: 10. Each filled cell: A 1, B 2 … Z 26.'],
  [LEVELS.MAGAZINE, 'Each word: 10. Each crossing: ABCDEF 2, GHIJKL 4, MNOPQR 8, STUVWX 16, Y 32, Z 64.'],
])('points are put into words: %#', (rules, words) => {
  expect(describeScoring(rules).replaceAll('\u00a0', ' ')).toBe(words);
});

test('a table is shortened to its ends only where the letters between follow from them', () => {
  const uneven = LEVELS.HARD.cellPoints.with(12, 99);
  expect(describeScoring({ ...LEVELS.MEDIUM, cellPoints: uneven })).toContain('M\u00a099');
  expect([LEVELS.HARD.cellPoints, uneven].map(summarizeLetterPoints)).toEqual(['A=1 to Z=26', '1 to 99']);
});
