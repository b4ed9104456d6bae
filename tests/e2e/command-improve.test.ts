import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crozzle, crozzleJson, folderWithPair, GRID, WORD_LIST } from '../support/command';

const FROM = ['create', 'list.csv', '--from', 'grid.txt'];
const ROOMY = { 'list.csv': WORD_LIST.replace('4,4', '8,8'), 'grid.txt': GRID + '\r\n'.repeat(4) + ' ' };

test('--from improves a crozzle, and says from what', async () => {
  const created = await crozzleJson([...FROM, '--steps', '2000'], { cwd: folderWithPair(ROOMY) });
  expect(created).toMatchObject({ status: 0, valid: true, message: expect.stringContaining('started from 125') });
  expect(created.score).toBeGreaterThan(125);
});

test('--from never ends lower, even with no time to search', async () => {
  const created = await crozzleJson([...FROM, '--seconds', '0.001'], { cwd: folderWithPair() });
  expect(created).toMatchObject({ status: 0, valid: true });
  expect(created.score).toBeGreaterThanOrEqual(125);
});

test('--keep leaves the words in place, and mends what more words can', async () => {
  const cwd = folderWithPair({ ...ROOMY, 'grid.txt': ['', '', '', '  CAT', '', '', '', ' '].join('\r\n') });
  const { status, stdout, stderr } = await crozzle([...FROM, '--keep', '--steps', '2000'], { cwd });
  expect(status).toBe(0);
  expect(stdout.split('\n')[3]).toMatch(/^. CAT /);
  expect(stderr).toMatch(/grid\.txt.*CAT \(across\) crosses no other word/);
});

test('a word that is not listed is dropped, or with --keep named at once', async () => {
  const cwd = folderWithPair({ 'grid.txt': GRID.replace('CAT', 'BAT') });
  expect(await crozzleJson([...FROM, '--steps', '500'], { cwd })).toMatchObject({ status: 0, valid: true });
  const kept = await crozzleJson([...FROM, '--keep', '--seconds', '3600'], { cwd });
  expect(kept).toMatchObject({ status: 1, valid: false, grid: [], stopped: 'impossible' });
  expect(kept.message).toContain('BAT (across) at row 3, column 1 is not on the word list');
});

test('a file with errors of its own is not searched from', async () => {
  const cwd = folderWithPair({ 'grid.txt': GRID.replace('CAT', 'C4T') });
  const result = await crozzle([...FROM, '--seconds', '3600'], { cwd });
  expect(result).toMatchObject({ status: 1, stdout: expect.stringMatching(/grid\.txt.*row 3[^]*cannot be improved/) });
});

test.each([
  [['create', 'list.csv', '--keep'], '--keep needs --from'],
  [['create', 'list.csv', '--from', 'missing.txt'], 'missing.txt'],
  [[...FROM, '--out', 'grid.txt'], 'the same file as the input'],
])('%j cannot run', async (args, message) => {
  const cwd = folderWithPair();
  expect(await crozzle(args, { cwd })).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, 'grid.txt'), 'utf8')).toBe(GRID);
});

test('--keep joins words that lie side by side, though what they spell across is no word', async () => {
  const list = '10,6,7,MAGAZINE,CAT,OPAL,STOP,LAP,ACT,BOOK,FRED,JUDY,MARY,JILL';
  const cwd = folderWithPair({
    'list.csv': list,
    'grid.txt': ['', '', 'CAT', '  OPAL', '', ''].map((row) => row.padEnd(7)).join('\n'),
  });
  const kept = await crozzleJson([...FROM, '--keep', '--steps', '2000'], { cwd });
  expect(kept).toMatchObject({ status: 0, valid: true });
  expect(kept.grid.slice(2, 4)).toEqual([expect.stringMatching(/^CAT /), expect.stringMatching(/^. OPAL $/)]);
});
