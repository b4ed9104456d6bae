import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src-main/files/file-error';
import { readInput } from '../../../src-main/files/read-input';
import { GRID, WORD_LIST } from '../../support/command';
import { scratchFile, scratchFolder } from '../../support/scratch';

const MEGABYTE = 1024 * 1024;
const ACCENTED = WORD_LIST.replace('FRED', 'CAFÉ');

test.each([
  ['UTF-8', Buffer.from(ACCENTED)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${ACCENTED}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${ACCENTED}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${ACCENTED}`, 'utf16le').swap16()],
])('%s is text', async (_, bytes) => {
  const path = scratchFile('list.csv', bytes);
  expect(await readInput(path)).toEqual({ path, text: ACCENTED, kind: 'wordlist' });
});

test('a legacy code page is not guessed at', async () => {
  const { text } = await readInput(scratchFile('list.csv', Buffer.from(ACCENTED, 'latin1')));
  expect(text).toContain('CAF\ufffd');
});

test.each([
  ['list.txt', WORD_LIST, 'wordlist'],
  ['grid.csv', GRID, 'grid'],
  ['empty.CSV', '', 'wordlist'],
  ['empty.txt', '', 'grid'],
])('content decides the kind of %s, and its name only failing that', async (name, content, kind) => {
  expect((await readInput(scratchFile(name, content))).kind).toBe(kind);
});

test('a file that could be either kind is taken for the one expected', async () => {
  expect((await readInput(scratchFile('empty.csv', ''), 'grid')).kind).toBe('grid');
});

test('the other kind is refused', async () => {
  await expect(readInput(scratchFile('a', GRID), 'wordlist')).rejects.toThrow(
    'it is a crozzle grid, where a word list',
  );
  await expect(readInput(scratchFile('a', WORD_LIST), 'grid')).rejects.toThrow('it is a word list, where a crozzle');
});

test.each([
  ['wordlist', WORD_LIST, 1],
  ['grid', GRID, 4],
] as const)('a %s may reach its size limit, but not pass it', async (kind, content, megabytes) => {
  const atLimit = content.padEnd(megabytes * MEGABYTE);
  for (const expected of [kind, undefined]) {
    expect((await readInput(scratchFile('a', atLimit), expected)).text).toHaveLength(atLimit.length);
    await expect(readInput(scratchFile('a', `${atLimit} `), expected)).rejects.toThrow(`over ${megabytes} MB`);
  }
});

test('a word list of too many lines is refused', async () => {
  const path = scratchFile('list.csv', WORD_LIST + 'WORD\n'.repeat(10_000));
  await expect(readInput(path)).rejects.toThrow(/list\.csv.*10,000/);
});

test.each([
  ['PK\x03\x04', 'a workbook'],
  ['\xd0\xcf\x11\xe0', 'a workbook'],
  [`%PDF-1.7\n${'x'.repeat(2 * MEGABYTE)}`, 'a PDF'],
  ['\x89PNG\r\n', 'a picture'],
  ['\xff\xd8\xff\xe0', 'a picture'],
  ['{\\rtf1\\ansi BOOK}', 'a rich text document'],
  ['\x7fELF\x02\0\0', 'not plain text'],
])('what is not text is refused (%#)', async (content, what) => {
  const reading = readInput(scratchFile('list.csv', Buffer.from(content, 'latin1')), 'wordlist');
  await expect(reading).rejects.toThrow(new RegExp(`list\\.csv": it is ${what}.*Save the word list as CSV UTF-8`));
});

test('a missing file and a folder are named, with control characters escaped', async () => {
  const folder = scratchFolder();
  await expect(readInput(folder)).rejects.toThrow(`"${folder}": it is a folder`);
  await expect(readInput(join(folder, 'a\x1bb'))).rejects.toThrow(/a\\\w+\S*b": there is no such file/);
});

test('any bytes give text or a FileError', async () => {
  const readable = fc.asyncProperty(fc.uint8Array({ maxLength: 60 }), (bytes) =>
    readInput(scratchFile('a', bytes)).then(
      ({ text }) => !text.includes('\0'),
      (error) => error instanceof FileError,
    ),
  );
  await fc.assert(readable, { seed: 1 });
});
