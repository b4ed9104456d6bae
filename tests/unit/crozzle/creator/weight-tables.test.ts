import { expect, test } from 'vitest';
import { readWeights, storeWeights } from '../../../../src-shared/crozzle/creator/weight-tables';

const TABLES = { bias: {}, word: { length: ['short', 'long'] }, pair: { above: ['A', 'B'], below: ['A', 'B'] } };
const PAIR = { axes: ['above', 'below'], columns: ['A', 'B'], rows: { A: [4, 5], B: [6, 7.13] } };
const STORED = { bias: 1, word: { short: 2, long: 3 }, pair: PAIR };

test('weights are stored by name, to hundredths', () => {
  expect(storeWeights(TABLES, [1, 2, 3, 4, 5, 6, 7.126])).toEqual(STORED);
});

test('their order in the file does not matter', () => {
  const pair = { ...PAIR, columns: ['B', 'A'], rows: { B: [7, 6], A: [5, 4] } };
  expect(readWeights(TABLES, { pair, word: { long: 3, short: 2 }, bias: 1 }, 'a.json')).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test.each([
  [{ word: { short: 2 } }, 'a.json has no weight for word[long].'],
  [{ pair: { ...PAIR, rows: { A: [4, 5], B: [6] } } }, 'a.json has no weight for pair[B, B].'],
  [{ bonus: 1 }, 'a.json has a weight for bonus, which is no feature.'],
  [
    { pair: { ...PAIR, rows: { A: [4, 5, 0], B: [6, 7] } } },
    'a.json has a weight for pair[A, column 3], which is no feature.',
  ],
])('a missing or unknown name is an error: %j', (change, message) => {
  expect(() => readWeights(TABLES, { ...STORED, ...change }, 'a.json')).toThrow(message);
});
