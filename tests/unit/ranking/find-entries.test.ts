import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matcherFor } from '../../../src-main/ranking/entry-names';
import { excludeTerms, findEntries, narrow } from '../../../src-main/ranking/find-entries';
import { folderWithEntries } from '../../support/entries';

const FILES = { 'a/x.txt': '', 'a/deep/Y.TXT': '', 'b.txt/x.txt': '', 'notes.md': '' };
const ALL = ['a/deep/Y.TXT', 'a/x.txt', 'b.txt/x.txt'];

async function namesIn(folder: string, sources = ['.'], apart: string[] = []) {
  const inFolder = (paths: string[]) => paths.map((path) => join(folder, path));
  const exclusions = await excludeTerms({ listPath: inFolder(apart)[0] ?? null, rulesPath: null }, inFolder(apart));
  return (await findEntries(inFolder(sources), exclusions)).entries.map(({ file }) => file);
}

test.each([
  [['.'], ALL],
  [['a/x.txt'], ['x.txt']],
  [
    ['notes.md', 'a/deep'],
    ['a/deep/Y.TXT', 'notes.md'],
  ],
  [['a/x.txt', '.', 'a', 'a/x.txt'], ALL],
])('%j holds %j', async (sources, names) => {
  expect(await namesIn(folderWithEntries(FILES).entries, sources)).toEqual(names);
});

test('a folder whose name starts like another is not within it', async () => {
  const { entries } = folderWithEntries({ 'a/x.txt': '', 'ab/x.txt': '' });
  expect(await namesIn(entries, ['a', 'ab'])).toEqual(['a/x.txt', 'ab/x.txt']);
});

test('the word list is no entry, found or named', async () => {
  expect(await namesIn(folderWithEntries(FILES).entries, ['a', 'a/x.txt'], ['a/x.txt'])).toEqual(['deep/Y.TXT']);
});

test('a pattern does not hide a missing folder', async () => {
  const found = await findEntries([join(folderWithEntries({}).entries, 'gone')], []);
  expect(narrow(found, '*.txt').entries).toMatchObject([
    { file: 'gone', fault: expect.stringContaining('no such file') },
  ]);
});

test.each([[['.', 'notes.md']], [['notes.md', '.']]])(
  'a file that is also named is not skipped: %j',
  async (sources) => {
    const { entries } = folderWithEntries(FILES);
    const found = await findEntries(
      sources.map((source) => join(entries, source)),
      [],
    );
    expect([found.entries.length, found.skipped]).toEqual([4, []]);
  },
);

describe.skipIf(process.platform === 'win32')('links and pipes', () => {
  test('links that loop, lead up or repeat a file add nothing', async () => {
    const { entries } = folderWithEntries(FILES);
    const links = {
      self: '.',
      up: '..',
      'a/back': '../b.txt',
      'b.txt/forth': '../a',
      '0.txt': 'a/x.txt',
      knot: 'knot',
    };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, join(entries, link));
    expect(await namesIn(entries)).toEqual(ALL);
    const { skipped } = await findEntries([entries], []);
    expect(skipped.map(({ file }) => file).sort()).toEqual([...Object.keys(links), 'notes.md'].sort());
    expect(skipped[0]).toEqual({ file: '0.txt', reason: 'It is another name for "a/x.txt".' });
  });

  test('a link to a folder elsewhere is followed', async () => {
    const { entries } = folderWithEntries({});
    symlinkSync(folderWithEntries({ 'x.txt': '' }).entries, join(entries, 'late'));
    expect(await namesIn(entries)).toEqual(['late/x.txt']);
  });

  test('a pipe in a folder is not waited for', async () => {
    const { entries } = folderWithEntries({});
    execFileSync('mkfifo', [join(entries, 'pipe.txt')]);
    expect((await findEntries([entries], [])).entries[0].fault).toContain('not an ordinary file');
  });
});

test.each([
  ['', 'a/x.txt', true],
  ['*FINAL*', 'year 7/ann final.txt', true],
  ['ann', 'ann.txt', false],
  ['year*', 'year 7/ann.txt', false],
  ['YEAR 7/*', 'year 7/ann.txt', true],
  ['year 7/*', 'year 7/late/ann.txt', false],
  ['year 7/**', 'year 7/late/ann.txt', true],
  ['* (2).txt', 'ann (2).txt', true],
  ['*(2)*', 'ann 2.txt', false],
  ['{ann,bob}.txt', 'x/Bob.txt', true],
  ['entry ??.txt', 'entry 7.txt', false],
  ['!readme*', 'x/README.txt', false],
  ['!readme*', 'x/ann.txt', true],
  ['é*', 'E\u0301mile.txt', true],
  ['*', '.hidden.txt', true],
  ['*', '\n.txt', true],
  ['[', 'ann.txt', false],
  ['{a', 'ann.txt', false],
])('the pattern %j on %j is %s', (pattern, name, matches) => {
  expect(matcherFor(pattern)(name)).toBe(matches);
});
