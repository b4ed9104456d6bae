import { expect, test } from 'vitest';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { MAX_POINTS, RULES } from '../../../../src-shared/crozzle/rules/schema';

test.each(Object.values(LEVELS))('$name comes back from a copy and from JSON', (rules) => {
  expect(RULES.parse(rules)).toEqual(rules);
  expect(RULES.parse(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
});

test.each([
  { wordPoints: MAX_POINTS + 1 },
  { wordPoints: 1.5 },
  { plainPoints: [1, 2] },
  { crossingPoints: Array(26).fill(-1) },
  { groups: { least: 3, most: 2 } },
  { groups: { least: Infinity, most: Infinity } },
  { repeats: { least: 1, most: NaN } },
  { name: '' },
])('%j is refused at its field', (change) => {
  const { error } = RULES.safeParse({ ...LEVELS.HARD, ...change });
  expect(error?.issues[0]?.path[0]).toBe(Object.keys(change)[0]);
});
