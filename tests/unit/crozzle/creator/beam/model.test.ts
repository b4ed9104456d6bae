import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modelFor, modelOf, store } from '../../../../../src-shared/crozzle/creator/beam/model';
import { serves } from '../../../../../src-shared/crozzle/creator/beam/serves';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';
import { range } from '../../../../../src-shared/crozzle/rules/rules';
import { BEAM_LEVELS } from '../puzzles';

test.each([
  ['MAGAZINE', false, 'alphabetic-points.json'],
  ['EXTREME', false, 'cheap-vowels.json'],
  ['EXTREME', true, 'large-grid.json'],
] as const)("fitting would store %s's weights (large: %s) just as %s has them", (level, isLarge, expected) => {
  const { file, contents } = store(LEVELS[level], modelOf(LEVELS[level], isLarge), isLarge);
  expect(file).toBe(expected);
  const path = new URL(`../../../../../src-shared/crozzle/creator/beam/weights/${file}`, import.meta.url);
  expect(JSON.stringify(contents)).toBe(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))));
});

test('a model is chosen by the points, and not by the name', () => {
  expect(modelOf({ ...LEVELS.EXTREME, name: 'MAGAZINE' })).toEqual(modelOf(LEVELS.EXTREME));
  expect(modelOf(LEVELS.MAGAZINE).weights).not.toEqual(modelOf(LEVELS.EXTREME).weights);
});

test('one model serves both levels in a large grid', () => {
  const [one, other] = BEAM_LEVELS.map((level) => modelFor({ rules: LEVELS[level], rows: 25, columns: 25, words: [] }));
  expect(one).toEqual(other);
  expect(one.weights).toEqual(modelOf(LEVELS.MAGAZINE, true).weights);
});

test.each([
  ['EXTREME', 10, 15, true],
  ['EXTREME', 20, 20, false],
  ['EXTREME', 4, 40, false],
  ['MAGAZINE', 10, 15, false],
] as const)('at %s on %d x %d, demand is heeded: %s', (level, rows, columns, isHeeded) => {
  expect(modelFor({ rules: LEVELS[level], rows, columns, words: [] }).heedsDemand).toBe(isHeeded);
});

test.each([
  [{}, true],
  [{ wordPoints: 3 }, true],
  [{ wordPoints: 'own' }, true],
  [{ plainPoints: LEVELS.HARD.plainPoints }, true],
  [{ groups: range(1, 2) }, true],
  [{ groups: range(2) }, false],
  [{ wordsMayTouch: false }, false],
  [{ crossings: { across: range(1), down: range(1, 3) } }, false],
  [{ crossings: { across: range(2), down: range(1) } }, false],
  [{ words: { across: range(0), down: range(0, 9) } }, false],
  [{ words: { across: range(5), down: range(0) } }, false],
] as const)('the beam serves only rules that it obeys (%#)', (change, isServed) => {
  expect(
    serves({ puzzle: { rules: { ...LEVELS.MAGAZINE, ...change }, rows: 10, columns: 15, words: ['CAT', 'HAT'] } }),
  ).toBe(isServed);
});
