import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFeedback } from '../../../src-main/ranking/feedback-folder';
import { BEST, folderWithEntries, PDF, WRONG } from '../../support/entries';
import { scratchFolder } from '../../support/scratch';
import { rankFiles, rankSources } from './support';

/** All that the folder then holds, by name. */
async function pagesOf(rows, folder = scratchFolder()) {
  await writeFeedback(folder, rows, () => {});
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

async function renamed(...files: string[]) {
  const [row] = await rankFiles({ 'a.txt': BEST });
  return files.map((file) => ({ ...row, file, ownName: file }));
}

test('a page has the grid, every problem and the points, and nothing of other entries', async () => {
  const faulty = WRONG.replace('BOOK', 'LOOK');
  const pages = await pagesOf(await rankFiles({ 'ann/c.txt': faulty, 'bob.txt': faulty, 'cy.txt': BEST }));
  const page = pages['ann - c.html'];
  expect(page).toMatch(/Feedback on ann\/c\.txt[^]*Score: 0[^]*would earn 134 points/);
  expect(page.match(/<li>Row \d, column 1: \w+/g)).toEqual(['<li>Row 1, column 1: LOOK', '<li>Row 3, column 1: BAT']);
  expect([...page.matchAll(/<td class="error">(\w)/g)].map(([, letter]) => letter).join('')).toBe('LOOKBAT');
  expect(page).not.toMatch(/bob|cy\.txt|src=|href=|url\(/);
  expect(pages['cy.html']).toContain('Score: 125');
});

test('no page names a folder of the marker, also where entries come from far apart', async () => {
  const [first, second] = [folderWithEntries({ 'ann.txt': PDF }), folderWithEntries({ 'bob.txt': PDF })];
  const rows = await rankSources([first.entries, join(second.entries, 'bob.txt'), join(second.entries, 'gone.txt')]);
  const written = await pagesOf(rows);
  expect(Object.keys(written)).toEqual(['bob.html', 'entries - ann.html', 'gone.html']);
  const pages = Object.values(written);
  expect(pages.filter((page) => page.includes('Cannot read'))).toHaveLength(3);
  for (const { folder } of [first, second]) expect(pages.join()).not.toContain(basename(folder));
});

test('the page of a file that was named by itself keeps the folder that says whose it is', async () => {
  const { entries } = folderWithEntries({ 'ann/a.txt': BEST, 'bob/b.txt': BEST });
  const rows = await rankSources([join(entries, '*', '*.txt')]);
  expect(Object.keys(await pagesOf(rows))).toEqual(['ann - a.html', 'bob - b.html']);
});

test("users' text stays text", async () => {
  const [row] = await rankFiles({ 'a.txt': '<xmp>\n&"  \n    \n    ' });
  const [page] = Object.values(await pagesOf([{ ...row, ownName: '</title><script>\u202E.txt' }]));
  expect(page).not.toMatch(/<script|<xmp|\u202E|><<|"<"/);
  expect(page).toContain('&#60;/title&#62;&#60;script&#62;\\u{202E}.txt');
});

test('names suit every system, and no two entries share a page', async () => {
  const long = 'é'.repeat(200);
  const files = [
    'a/b.txt',
    'a - b.txt',
    'A - B.TXT',
    'a - b (2).txt',
    'con.txt',
    '.x.txt',
    'x?.txt',
    `${long}1`,
    `${long}2`,
  ];
  const names = Object.keys(await pagesOf(await renamed(...files)));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(files.length);
  expect(names).toEqual(expect.arrayContaining(['_con.html', '_x.html', 'x_.html', `${'é'.repeat(90)} (2).html`]));
});

test('a page replaces an earlier page, and no other file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'ann.html'), 'My own notes');
  await pagesOf(await rankFiles({ 'ann.txt': WRONG }), folder);
  expect(await pagesOf(await rankFiles({ 'ann.txt': BEST }), folder)).toEqual({
    'ann.html': 'My own notes',
    'ann (2).html': expect.stringContaining('Score: 125'),
  });
});

test.skipIf(process.platform === 'win32')("a link to another entry's page is not written through", async () => {
  const folder = scratchFolder();
  symlinkSync('ann.html', join(folder, 'bob.html'));
  const pages = await pagesOf(await renamed('ann.txt', 'bob.txt'), folder);
  expect(pages['ann.html']).toContain('Feedback on ann.txt');
  expect(pages['bob (2).html']).toContain('Feedback on bob.txt');
});
