import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortByName } from '../../../src-shared/crozzle/ranking/name-order';
import { BY_RANK, sortingAfterClick, sortRows } from '../../../src-shared/crozzle/ranking/sorting';
import { rank, resultOf } from '../../../src-shared/crozzle/ranking/standings';
import { checkTexts, listOf } from '../crozzle/support';

const valid = (file: string, score: number) => ({ file, score, valid: true, problem: null, gridKey: null });
const invalid = (file: string, code = 'empty-grid') => ({
  file,
  score: 0,
  valid: false,
  problem: { code, text: '' },
  gridKey: null,
});
const sorted = (names: string[]) => sortByName(names, (name) => name);

test('names are in natural order', () => {
  const names = ['2.txt', '010.txt', '10.txt', 'Ann.txt', 'ann.txt', 'ann 2.txt', 'ann 10.txt', 'Émile.txt', 'zoe.txt'];
  expect(sorted(names.toReversed())).toEqual(names);
});

test('the best come first, equals share a rank, and the invalid come last', () => {
  const entries = [invalid('a'), valid('e 10', 5), valid('z', 9), valid('e 9', 5), valid('y', 0), invalid('b')];
  expect(rank(entries).map((row) => `${row.rank} ${row.file}`)).toEqual([
    '1 z',
    '2 e 9',
    '2 e 10',
    '4 y',
    '5 a',
    '5 b',
  ]);
});

test('a rank counts the better entries, whatever order they came in', () => {
  const entry = fc.tuple(fc.stringMatching(/^[aAá01./ ]{1,4}$/), fc.nat(3)).map(([file, score]) => valid(file, score));
  const property = fc.property(fc.uniqueArray(entry, { selector: ({ file }) => file }), (entries) => {
    const rows = rank(entries);
    expect(rank(entries.toReversed())).toEqual(rows);
    for (const row of rows) expect(row.rank).toBe(1 + entries.filter(({ score }) => score > row.score).length);
  });
  fc.assert(property, { seed: 1 });
});

test('the first problem is the first error, not a warning before it', () => {
  const { problem } = resultOf('a', checkTexts(listOf(), 'BOOK\n P\nBAT\n L'));
  expect(problem).toEqual({ code: 'unknown-word', text: expect.stringMatching(/^Row 3, column 1: BAT/) });
});

test.each([
  [['file'], 'abcd'],
  [['file', 'file'], 'dcba'],
  [['score'], 'cabd'],
  [['score', 'score'], 'bdac'],
  [['rank'], 'bdac'],
  [['problem'], 'dbca'],
])('clicks on %j give the order %s', (clicks, order) => {
  const rows = rank([valid('a', 1), invalid('b', 'unreadable'), valid('c', 2), invalid('d')]);
  const shown = sortRows(rows, clicks.reduce(sortingAfterClick, BY_RANK));
  expect(shown.map(({ file }) => file).join('')).toBe(order);
});
