import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  COMMAND,
  crozzle,
  crozzleJson,
  folderWithPair,
  GRID,
  resultOf,
  SHELL_ENV,
  WORD_LIST,
} from '../support/command';

const CHECK = ['check', 'list.csv', 'grid.txt'];

/** 200 × 200 letters that touch nothing: far more output than a pipe holds. */
const STRAYS = {
  'list.csv': WORD_LIST.replace('4,4', '400,400'),
  'grid.txt': `${'A '.repeat(200)}\n${' '.repeat(400)}\n`.repeat(200),
};

test('a valid pair gives its score and status 0', async () => {
  const cwd = folderWithPair();
  expect(await crozzle(CHECK, { cwd })).toEqual({ status: 0, stdout: expect.stringContaining('125'), stderr: '' });
  expect(await crozzleJson(CHECK, { cwd })).toMatchObject({
    status: 0,
    valid: true,
    score: 125,
    strict: false,
    level: 'HARD',
    rows: 4,
    columns: 4,
    problems: [],
  });
});

test('an invalid crozzle gives its problems and status 1', async () => {
  const cwd = folderWithPair({ 'grid.txt': GRID.replace('CAT', 'RAT') });
  expect(await crozzle(CHECK, { cwd })).toMatchObject({ status: 1, stdout: expect.stringMatching(/grid\.txt.*RAT/) });
  expect(await crozzleJson(CHECK, { cwd })).toMatchObject({
    status: 1,
    valid: false,
    score: 0,
    problems: [{ severity: 'error', stage: 'crozzle', code: 'unknown-word', row: 3, column: 1 }],
  });
});

test('--strict turns a warning into an error', async () => {
  const cwd = folderWithPair({ 'grid.txt': 'BOOK\n P\nCAT\n L\n' });
  expect(await crozzleJson(CHECK, { cwd })).toMatchObject({ status: 0, problems: [{ severity: 'warning' }] });
  expect(await crozzleJson([...CHECK, '--strict'], { cwd })).toMatchObject({
    status: 1,
    strict: true,
    problems: [{ severity: 'error', code: 'short-row' }],
  });
});

test('--log replaces its file with the time, the files and the score', async () => {
  const cwd = folderWithPair({ 'check.log': 'earlier' });
  expect((await crozzle([...CHECK, '--log', 'check.log'], { cwd })).status).toBe(0);
  const log = readFileSync(join(cwd, 'check.log'), 'utf8');
  expect(log).toMatch(/\d{4}-\d\d-\d\dT.*list\.csv.*grid\.txt.*125/s);
  expect(log).not.toContain('earlier');
});

test.each([
  ['absent.csv grid.txt', '"absent.csv": there is no such file'],
  ['list.csv .', '".": it is a folder'],
  ['list.csv', 'Name the crozzle to check with it'],
  ['list.csv list.csv', 'it is a word list, and so is'],
  ['list.xlsx grid.txt', 'Save the word list as CSV UTF-8'],
  ['list.csv grid.txt --log ./grid.txt', 'the same file as the input "grid.txt"'],
  ['list.csv grid.txt --log absent/check.log', 'its folder does not exist'],
])('check %s cannot run, and prints no JSON', async (line, message) => {
  const cwd = folderWithPair({ 'list.xlsx': 'PK\x03\x04' });
  const result = await crozzle(['check', ...line.split(' '), '--json'], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, 'grid.txt'), 'utf8')).toBe(GRID);
});

test('a long report arrives whole, and counts what it leaves out', async () => {
  const cwd = folderWithPair(STRAYS);
  const report = await crozzleJson(CHECK, { cwd });
  expect(report.problems).toHaveLength(1000);
  expect(report.omitted).toEqual({ 'stray-letter': 39_000 });
  expect((await crozzle(CHECK, { cwd })).stdout).toMatch(/39,?000 more/);
});

test('a reader that leaves early changes neither the status nor standard error', async () => {
  const child = spawn(process.execPath, [COMMAND, ...CHECK, '--json'], { cwd: folderWithPair(STRAYS) });
  child.stdout.destroy();
  expect(await resultOf(child)).toMatchObject({ status: 1, stderr: '' });
});

describe.skipIf(process.platform === 'win32')('through a pipe', () => {
  const checkPiped = (source: string) =>
    resultOf(
      spawn('sh', ['-c', `${source} | "$NODE" "$CROZZLE" check /dev/stdin grid.txt`], {
        cwd: folderWithPair(),
        env: SHELL_ENV,
      }),
    );

  test('a word list is read', async () => {
    expect(await checkPiped('cat list.csv')).toMatchObject({ status: 0, stdout: expect.stringContaining('125') });
  });

  test('input without an end is refused', async () => {
    expect(await checkPiped('yes WORD')).toMatchObject({ status: 2, stderr: expect.stringContaining('over 1 MB') });
  });
});
