import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMAND, crozzle, folderWithPair, GRID, WORD_LIST } from '../support/command';

test('the built file starts itself with Node', () => {
  expect(readFileSync(COMMAND, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test('--version gives the version of the package', async () => {
  expect(await crozzle(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('only make loads the importer and the web page', async () => {
  const cwd = folderWithPair({
    'spy.cjs':
      "process.on('exit', () => require('fs').writeFileSync('loaded', Object.keys(require.cache).join('\\n')));",
  });
  async function loadedBy(line: string) {
    await crozzle(line.split(' '), { cwd, env: { ...process.env, NODE_OPTIONS: '--require ./spy.cjs' } });
    const files = readFileSync(join(cwd, 'loaded'), 'utf8').split('\n');
    const code = files.map((file) => readFileSync(file, 'utf8')).join();
    return ['function findWords', 'function writeHtml'].filter((part) => code.includes(part));
  }
  expect(await loadedBy('check list.csv grid.txt')).toEqual([]);
  expect(await loadedBy('make list.csv --seconds 0.01')).toHaveLength(2);
});

test.each([
  ['--help', /check .*create .*rank .*Exit status/s],
  ['check --help', /--strict +count every warning/],
  ['create list.csv -h', /--target <SCORE> +stop/],
  ['help create', /--target <SCORE> +stop/],
])('%s explains', async (line, text) => {
  expect(await crozzle(line.split(' '))).toEqual({ status: 0, stdout: expect.stringMatching(text), stderr: '' });
});

test.each([
  ['', 'Usage: crozzle'],
  ['score', "Unknown command 'score'"],
  ['rnak', 'Did you mean rank?'],
  ['\x1b[2J', 'Unknown command'],
  ['check', "Missing required argument 'FILE'"],
  ['check list.csv grid.txt --seconds 1', "Unknown option '--seconds'"],
  ['check list.csv grid.txt --constructor', "Unknown option '--constructor'"],
  ['check list.csv grid.txt --strict=no', "Unknown option '--strict=no'"],
  ['check list.csv grid.txt --log', "'--log <FILE>' argument missing"],
  ['check list.csv grid.txt --log --json', "'--json' is invalid. The flag needs a value"],
  ['check list.csv grid.txt --log -', 'cannot go to standard output'],
  ['rank list.csv', "Missing required argument 'ENTRY'"],
  ['rank list.csv -', 'Use "crozzle check"'],
  ['rank list.csv grid.txt --csv - --json', 'cannot share standard output'],
  ['create list.csv --out=', 'The flag needs a value'],
  ['create list.csv --json --seconds 0', "'--seconds <N>' argument '0' is invalid. It needs a number above 0"],
  ['create list.csv --seconds -1', "'-1' is invalid"],
  ['create list.csv --seconds Infinity', "'Infinity' is invalid"],
  ['create list.csv --seconds 10s', "'10s' is invalid"],
  ['create list.csv --seconds 1e9', 'at most 604800'],
  ['create list.csv --threads 0', 'a whole number from 1 to 256'],
  ['create list.csv --threads 1.5', 'a whole number from 1 to 256'],
  ['create list.csv --seed 4294967296', 'a whole number from 0 to 4294967295'],
  ['create list.csv --target high', 'a whole number from 0'],
  ['create list.csv --steps 0', 'a whole number from 1'],
])('%j is bad usage', async (line, message) => {
  const result = await crozzle(line.split(' ').filter(Boolean), { cwd: folderWithPair() });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).toContain('--help');
  expect(result.stderr).not.toContain('\x1b');
});

test('a file may be named like a flag after --', async () => {
  const cwd = folderWithPair({ '--help': 'BOOK\n P\nCAT\n L\n' });
  const { stdout } = await crozzle(['check', '--json', '--', 'list.csv', '--help'], { cwd });
  expect(JSON.parse(stdout).score).toBe(125);
});

test('an empty argument is bad usage, and not the current folder', async () => {
  const result = await crozzle(['rank', 'list.csv', 'grid.txt', ''], { cwd: folderWithPair() });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('It is empty') });
});

test.each([
  ['check list.csv -', GRID, { status: 0, stdout: expect.stringContaining('scores 125') }],
  ['rank - grid.txt', WORD_LIST, { status: 0, stdout: expect.stringContaining('125  grid.txt') }],
  ['check - -', WORD_LIST, { status: 2, stdout: '', stderr: expect.stringContaining('only one of the files') }],
])('in %j, - is standard input', (line, input, result) => {
  const options = { cwd: folderWithPair(), input, encoding: 'utf8' } as const;
  expect(spawnSync(process.execPath, [COMMAND, ...line.split(' ')], options)).toMatchObject(result);
});
