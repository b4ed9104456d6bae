import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crozzle, crozzleJson, resultOf, SHELL_ENV, WORD_LIST } from '../support/command';
import { BEST, folderWithEntries, LESSER, PDF, RAGGED, WRONG } from '../support/entries';

const CLASS = { 'a.txt': WRONG, 'b.txt': PDF, 'c.txt': LESSER, 'late/e 10.TXT': BEST, 'late/e 9.txt': RAGGED };
const RANK = ['rank', 'list.csv', 'entries'];

const placesIn = ({ entries }) => entries.map(({ rank, file }) => `${rank} ${file}`);

test("each entry is check's object with its file and rank, best first", async () => {
  const { folder: cwd } = folderWithEntries(CLASS);
  const ranking = await crozzleJson(RANK, { cwd });
  expect(ranking).toMatchObject({ status: 0, valid: true, level: 'HARD' });
  expect(placesIn(ranking)).toEqual(['1 late/e 9.txt', '1 late/e 10.TXT', '3 c.txt', '4 a.txt', '4 b.txt']);
  for (const { file, rank: _rank, ...entry } of ranking.entries.slice(0, 4)) {
    expect(entry).toEqual(
      JSON.parse((await crozzle(['check', 'list.csv', `entries/${file}`, '--json'], { cwd })).stdout),
    );
  }
  expect(ranking.entries[4]).toMatchObject({ valid: false, score: 0, problems: [{ code: 'unreadable' }] });
});

test('the table, the CSV and the log agree', async () => {
  const { folder: cwd } = folderWithEntries(CLASS);
  const flags = ['--strict', '--match', '{b,e*}.txt', '--csv', 'out.csv', '--log', 'out.log'];
  const { stdout } = await crozzle([...RANK, ...flags], { cwd });
  expect(stdout.split('\n')).toEqual([
    'Rank  Score  Entry          First problem',
    '   1    125  late/e 10.TXT',
    '   2      0  b.txt          Cannot read "b.txt": it is a PDF, not plain text. Save the crozzle grid as plain text in UTF-8, and use that file. (unreadable)',
    expect.stringMatching(/^ {3}2 {6}0 {2}late\/e 9.txt {3}Row 2.*\(short-row\)$/),
    'Same grid 1: late/e 10.TXT, late/e 9.txt',
    '3 entries: 1 valid, 2 invalid. 2 have the same grid as another.',
    '',
  ]);
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toMatch(
    /^\uFEFFrank,file,score,valid,code,problem,problems,points,same_grid\r\n1,late\/e 10.TXT,125,true,,,,125,1\r\n2,b.txt,0,false,unreadable,.*,,\r\n2,.*,125,1\r\n$/,
  );
  const log = readFileSync(join(cwd, 'out.log'), 'utf8');
  expect(log.match(/error [a-z-]+|Score: \d+/g)).toEqual([
    'Score: 125',
    'error unreadable',
    'Score: 0',
    'error short-row',
    'Score: 0',
  ]);
});

test('a missing entry does not stop the rest', async () => {
  const ranking = await crozzleJson(['rank', 'list.csv', 'gone.txt', 'grid.txt'], {
    cwd: folderWithEntries({}).folder,
  });
  expect(ranking).toMatchObject({ status: 0, entries: [{ score: 125 }, { problems: [{ code: 'unreadable' }] }] });
});

test('no entries is no failure, but is said', async () => {
  const { status, stdout, stderr } = await crozzle([...RANK, '--json'], { cwd: folderWithEntries({}).folder });
  expect([status, JSON.parse(stdout).entries, stderr]).toEqual([0, [], expect.stringContaining('no entries')]);
});

test('an invalid list ranks nothing', async () => {
  const { entries: cwd } = folderWithEntries({ 'a.txt': BEST, 'bad.csv': WORD_LIST.replace('10', '11') });
  const ranking = await crozzleJson(['rank', 'bad.csv', '.', '--csv', 'out.csv'], { cwd });
  expect(ranking).toMatchObject({ status: 1, valid: false, entries: [], problems: [{ code: 'count-mismatch' }] });
  expect(existsSync(join(cwd, 'out.csv'))).toBe(false);
  expect(await crozzle(['rank', 'bad.csv', '.'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('count-mismatch'),
  });
});

test('the list and earlier outputs are no entries, though they lie among them', async () => {
  const { entries: cwd } = folderWithEntries({ 'a.txt': BEST, 'list.txt': WORD_LIST });
  const args = ['rank', 'list.txt', '.', '--log', 'log.txt', '--csv', 'marks.txt'];
  expect(placesIn(await crozzleJson(args, { cwd }))).toEqual(['1 a.txt']);
  expect(placesIn(await crozzleJson(args, { cwd }))).toEqual(['1 a.txt']);
});

test.each([
  ['--csv list.csv', 'same file as the input'],
  ['--log entries/a.txt', 'same file as the input'],
  ['--csv entries/a.txt --match c.txt', 'same file as the input'],
  ['--csv out --log ./out', 'both --csv and --log'],
  ['--csv nowhere/out.csv', 'folder does not exist'],
  ['--feedback list.csv', 'a folder is needed'],
  ['--feedback nowhere/pages', 'the folder to hold it does not exist'],
])('%s is refused', async (flags, message) => {
  const { folder: cwd, list, entries } = folderWithEntries(CLASS);
  const result = await crozzle([...RANK, ...flags.split(' ')], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect([list, join(entries, 'a.txt')].map((path) => readFileSync(path, 'utf8'))).toEqual([WORD_LIST, WRONG]);
});

test.skipIf(process.platform === 'win32')(
  'a name cannot act on the terminal, and redirected output is no entry',
  async () => {
    const { entries: cwd } = folderWithEntries({ '\x1b[2J\n.txt': BEST });
    await resultOf(
      spawn('sh', ['-c', '"$NODE" "$CROZZLE" rank ../list.csv . > out.txt 2> errors.txt'], { cwd, env: SHELL_ENV }),
    );
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toContain('125  \\u{001B}[2J\\n.txt\n1 entry: 1 valid');
  },
);
