import { linkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { isSameFile } from '../../../src-main/files/same-file';
import { excludeTerms, findEntries } from '../../../src-main/ranking/find-entries';
import { folderWithEntries } from '../../support/entries';

/** What a network drive says of every file and folder, in place of the truth. */
const drive = vi.hoisted(() => ({ says: {} }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, stat: async (path, options) => Object.assign(await real.stat(path, options), drive.says) };
});

afterEach(() => void (drive.says = {}));

const ALIKE = { 'a.txt': 'A', 'b.txt': 'B' };

test('a hard link is the same file', async () => {
  const { entries } = folderWithEntries(ALIKE);
  linkSync(join(entries, 'a.txt'), join(entries, 'link.txt'));
  expect(await isSameFile(join(entries, 'a.txt'), join(entries, 'link.txt'))).toBe(true);
  expect(await isSameFile(join(entries, 'b.txt'), join(entries, 'link.txt'))).toBe(false);
});

test.each([0n, 7n])('where every inode number is %s and all times are equal, files are told apart', async (ino) => {
  drive.says = { ino, mtimeNs: 1n, ctimeNs: 1n };
  const { entries, list } = folderWithEntries(ALIKE);
  expect(await isSameFile(join(entries, 'a.txt'), join(entries, 'b.txt'))).toBe(false);
  expect(await isSameFile(join(entries, 'a.txt'), `${entries}/../entries/a.txt`)).toBe(true);
  expect((await findEntries([entries], await excludeTerms({ listPath: list, rulesPath: null }))).entries).toHaveLength(
    2,
  );
});

test.skipIf(process.platform === 'win32')('a link to a file that is not there yet leads to it', async () => {
  const { entries } = folderWithEntries({});
  symlinkSync('later.txt', join(entries, 'link.txt'));
  expect(await isSameFile(join(entries, 'link.txt'), join(entries, 'later.txt'))).toBe(true);
  writeFileSync(join(entries, 'later.txt'), '');
  expect(await isSameFile(join(entries, 'link.txt'), join(entries, 'later.txt'))).toBe(true);
});
