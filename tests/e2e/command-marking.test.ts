// A marker accounts for every student.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crozzle, crozzleJson, resultOf, SHELL_ENV, WORD_LIST } from '../support/command';
import { BEST, folderWithEntries, LESSER, RAGGED, WRONG, writeWithRawName } from '../support/entries';

const LITTER = { '__MACOSX/a.txt': '', '._ann.txt': '', '.DS_Store': '', 'fay/Thumbs.db': '' };
const STRAYS = { 'bob.docx': '', 'cy.zip': '', 'di.csv': BEST, ed: BEST, 'list.csv': WORD_LIST };

const filesOf = (items) => items.map(({ file }) => file);
const scoresOf = ({ entries }) => Object.fromEntries(entries.map(({ file, score }) => [file, score]));

test('every file is an entry, is skipped for a reason, or is litter', async () => {
  const { entries: cwd } = folderWithEntries({ 'ann.txt': BEST, 'old.txt': BEST, ...STRAYS, ...LITTER });
  const args = ['rank', 'list.csv', '.', '--match', '!old*'];
  const { entries, skipped } = await crozzleJson(args, { cwd });
  expect(filesOf(entries)).toEqual(['ann.txt']);
  expect(skipped).toEqual([
    { file: 'bob.docx', reason: 'Its name does not end in .txt, .czl or .crozzle.' },
    { file: 'cy.zip', reason: 'It is an archive. Unpack it, and rank again.' },
    { file: 'di.csv', reason: 'Its name does not end in .txt, .czl or .crozzle.' },
    { file: 'ed', reason: 'Its name does not end in .txt, .czl or .crozzle.' },
    { file: 'fay', reason: 'It is an empty folder.' },
    { file: 'list.csv', reason: 'It is the word list.' },
    { file: 'old.txt', reason: 'It does not fit the pattern.' },
  ]);
  const { stdout, stderr } = await crozzle(args, { cwd });
  expect(stdout).toContain('1 entry: 1 valid, 0 invalid. 5 files skipped.');
  expect(stderr).toBe(skipped.map(({ file, reason }) => `crozzle: Skipped ${file}: ${reason}\n`).join(''));
});

test('wildcards that the shell left alone are expanded, and bring no litter', async () => {
  const { entries: cwd } = folderWithEntries({ 'ann.txt': BEST, 'a/c.txt': LESSER, 'b.docx': '', ...LITTER });
  const { entries } = await crozzleJson(['rank', '../list.csv', '*.txt', join('?', 'c.txt')], { cwd });
  expect(filesOf(entries)).toEqual(['ann.txt', 'a/c.txt']);
});

test.runIf(process.platform === 'linux').each(['.', '*', '"*"'])(
  'names that are not UTF-8 get their scores, given as %s',
  async (source) => {
    const { entries: cwd } = folderWithEntries({});
    const files = { 'caf\xe9.txt': BEST, 'caf\xe8.txt': WRONG, 'Zo\xeb/crozzle.txt': BEST };
    for (const [name, content] of Object.entries(files)) writeWithRawName(cwd, name, content);
    const script = `"$NODE" "$CROZZLE" rank ../list.csv ${source} --json --feedback ../pages`;
    const ranking = JSON.parse((await resultOf(spawn('sh', ['-c', script], { cwd, env: SHELL_ENV }))).stdout);
    expect(scoresOf(ranking)).toEqual({ 'caf\\xE9.txt': 125, 'caf\\xE8.txt': 0, 'Zo\\xEB/crozzle.txt': 125 });
    expect(readdirSync(join(cwd, '../pages'))).toHaveLength(3);
  },
);

test('the JSON groups the entries that have the same grid', async () => {
  const { folder: cwd } = folderWithEntries({ 'a.txt': BEST, 'b.txt': LESSER, 'c.txt': RAGGED });
  expect((await crozzleJson(['rank', 'list.csv', 'entries'], { cwd })).sameGrids).toEqual([['a.txt', 'c.txt']]);
});

test('feedback pages among the entries are no entries on the next run, even by name', async () => {
  const { entries: cwd } = folderWithEntries({ 'ann.txt': BEST, 'bob.txt': WRONG });
  await crozzle(['rank', '../list.csv', '.', '--feedback', '.'], { cwd });
  expect(readFileSync(join(cwd, 'bob.html'), 'utf8')).toContain('would earn 124 points');
  const { stdout, stderr } = await crozzle(['rank', '../list.csv', ...readdirSync(cwd), '--feedback', '.'], { cwd });
  expect(stdout).toMatch(/^2 entries: 1 valid, 1 invalid.$/m);
  expect(stderr).toBe('crozzle: Skipped ann.html and 1 more: It is a feedback page.\n');
  expect(readdirSync(cwd)).toHaveLength(4);
});

test('--csv - prints what --csv FILE saves', async () => {
  const { folder: cwd } = folderWithEntries({ 'ann.txt': BEST, 'bob.txt': WRONG });
  await crozzle(['rank', 'list.csv', 'entries', '--csv', 'out.csv'], { cwd });
  const { stdout } = await crozzle(['rank', 'list.csv', 'entries', '--csv', '-'], { cwd });
  expect(stdout).toBe(readFileSync(join(cwd, 'out.csv'), 'utf8'));
});
