import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMAND, crozzle, folderWithPair } from '../support/command';

test('the built file starts itself with Node', () => {
  expect(readFileSync(COMMAND, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test('--version gives the version of the package', async () => {
  expect(await crozzle(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['--help', /crozzle check.*crozzle create/s],
  ['check --help', /--strict +count every warning/],
  ['create list.csv -h', /--target SCORE +stop/],
  ['help create', /--target SCORE +stop/],
])('%s explains', async (line, text) => {
  expect(await crozzle(line.split(' '))).toEqual({ status: 0, stdout: expect.stringMatching(text), stderr: '' });
});

test.each([
  ['', 'Name a command'],
  ['score', '"score" is not a command'],
  ['\x1b[2J', 'is not a command'],
  ['check', 'Missing the WORDLIST file and the CROZZLE file'],
  ['check list.csv', 'Missing the CROZZLE file'],
  ['check list.csv grid.txt more.txt', 'Unexpected argument "more.txt"'],
  ['check list.csv grid.txt --seconds 1', 'Unknown option --seconds'],
  ['check list.csv grid.txt --constructor', 'Unknown option --constructor'],
  ['check list.csv grid.txt --strict=no', '--strict takes no value'],
  ['check list.csv grid.txt --log', '--log needs a value'],
  ['check list.csv grid.txt --log --json', '--log needs a value'],
  ['rank list.csv', 'Missing the ENTRY file'],
  ['create list.csv --out=', '--out needs a value'],
  ['create list.csv --json --seconds 0', '--seconds needs a number above 0'],
  ['create list.csv --seconds -1', 'not "-1"'],
  ['create list.csv --seconds Infinity', 'not "Infinity"'],
  ['create list.csv --seconds 10s', 'not "10s"'],
  ['create list.csv --seconds 1e9', 'at most 604800'],
  ['create list.csv --threads 0', '--threads needs a whole number from 1 to 256'],
  ['create list.csv --threads 1.5', '--threads needs a whole number'],
  ['create list.csv --seed 4294967296', '--seed needs a whole number from 0 to 4294967295'],
  ['create list.csv --target high', '--target needs a whole number'],
  ['create list.csv --steps 0', '--steps needs a whole number from 1'],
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
