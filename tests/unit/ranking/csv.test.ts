import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { csvOf } from '../../../src-main/ranking/csv';
import { BEST, PDF, RAGGED, WRONG } from '../../support/entries';
import { rankFiles } from './support';

const textOf = (rows) => [...csvOf(rows)].join('');
const recordsOf = (rows) => parse<Record<string, string>>(textOf(rows), { bom: true, columns: true });
const named = async (file: string) => [{ ...(await rankFiles({ 'a.txt': BEST }))[0], file }];

test.each([
  ['=1+1.txt', "'=1+1.txt"],
  ['@ann.txt', "'@ann.txt"],
  ['-2.txt', "'-2.txt"],
  ['a,"b".txt', 'a,"b".txt'],
  ['a\n=1.txt', 'a\\n=1.txt'],
])('the name %j stays text', async (file, cell) => {
  expect(recordsOf(await named(file))[0].file).toBe(cell);
});

test('a semicolon in a name starts no cell', async () => {
  expect(textOf(await named('a;=1.txt'))).toContain(',"a;=1.txt",');
});

test('all problems are listed, but not those of the word list', async () => {
  const list = 'Names\n4,4,4,HARD,BOOK,OPAL,CAT,BILL,FRED,JACK,JILL,JUDY,MARY,PAM'.replace('4', '10');
  const [{ problems }] = recordsOf(await rankFiles({ 'a.txt': 'LOOK\n P\nBAT\n L' }, { list }));
  expect(problems.match(/\(\w+ [a-z-]+\)(?= \| |$)/g)).toEqual([
    '(warning short-row)',
    '(error unknown-word)',
    '(error unknown-word)',
  ]);
});

test.each([
  ['a word that is not listed', WRONG, false, '124'],
  ['short rows under strict checking', RAGGED, true, '125'],
  ['a missing row', 'BOOK\n P  \nCAT ', false, '113'],
  ['a bad character', BEST.replace('C', '3'), false, ''],
  ['a letter outside the grid', `${BEST}X`, false, ''],
  ['a PDF', PDF, false, ''],
])('the points of an entry with %s', async (_fault, text, strict, points) => {
  expect(recordsOf(await rankFiles({ 'a.txt': text }, { strict }))).toMatchObject([{ score: '0', points }]);
});

test('problems that one cell of a spreadsheet cannot hold go on in the next', async () => {
  const [best, worst] = recordsOf(await rankFiles({ 'a.txt': BEST, 'b.txt': '3'.repeat(1001) }));
  const cells = Object.keys(worst).flatMap((column) => (column.startsWith('problems') ? worst[column] : []));
  expect(Math.max(...cells.map(({ length }) => length))).toBeLessThanOrEqual(32_767);
  expect(cells.join().match(/\(error bad-character\)/g)).toHaveLength(1000);
  expect(cells.at(-1)).toMatch(/Not listed: 1 more bad-character problem\.$/);
  expect(best.problems_2).toBe('');
});
