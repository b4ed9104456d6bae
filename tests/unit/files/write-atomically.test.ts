import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isSameFile } from '../../../src-main/files/same-file';
import { assertWritable, writeAtomically } from '../../../src-main/files/write-atomically';
import { scratchFile, scratchFolder } from '../../support/scratch';

test.each([['Café'], [''], [new Uint8Array([0, 255, 10])]])('%j replaces a file, leaving no other', async (data) => {
  const path = scratchFile('a.txt', 'earlier and longer');
  await writeAtomically(path, data);
  expect(readFileSync(path)).toEqual(Buffer.from(data));
  expect(readdirSync(dirname(path))).toEqual(['a.txt']);
});

test('of saves that overlap, the last one asked for stays', async () => {
  const path = join(scratchFolder(), 'a.txt');
  for (let round = 0; round < 10; round++) {
    await Promise.all(Array.from({ length: 8 }, (_, index) => writeAtomically(path, `${round} ${index}`)));
    expect(readFileSync(path, 'utf8')).toBe(`${round} 7`);
  }
});

test('trying a path changes nothing', async () => {
  const path = scratchFile('a.txt', 'earlier');
  await assertWritable(path);
  await assertWritable(join(dirname(path), 'new.txt'));
  expect(readFileSync(path, 'utf8')).toBe('earlier');
  expect(readdirSync(dirname(path))).toEqual(['a.txt']);
});

test.each([
  ['absent/a.txt', 'its folder does not exist'],
  ['absent/', 'it names a folder'],
  ['.', 'it names a folder'],
])('%s is refused, and no folder is made', async (name, cause) => {
  const folder = scratchFolder();
  await expect(assertWritable(join(folder, name))).rejects.toThrow(cause);
  await expect(writeAtomically(join(folder, name), 'text')).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(process.platform === 'win32')('with POSIX files', () => {
  test('the mode is kept', async () => {
    const path = scratchFile('a.txt', 'earlier');
    chmodSync(path, 0o660);
    await writeAtomically(path, 'later');
    expect(statSync(path).mode & 0o777).toBe(0o660);
  });

  test.each(['a.txt', 'not-yet.txt'])('a link to %s is followed', async (target) => {
    const folder = dirname(scratchFile('a.txt', 'earlier'));
    const link = join(folder, 'link');
    symlinkSync(target, link);
    expect(await isSameFile(link, join(folder, target))).toBe(true);
    await writeAtomically(link, 'later');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, target), 'utf8')).toBe('later');
  });

  test('a pipe is written to, not replaced', async () => {
    const pipe = join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [text] = await Promise.all([readFile(pipe, 'utf8'), writeAtomically(pipe, 'text')]);
    expect(text).toBe('text');
    expect(statSync(pipe).isFIFO()).toBe(true);
  });

  test('a name may be as long as the system allows, and is never shortened', async () => {
    const folder = scratchFolder();
    await writeAtomically(join(folder, 'a'.repeat(255)), 'text');
    await expect(writeAtomically(join(folder, 'b'.repeat(256)), 'text')).rejects.toThrow('its name is too long');
    expect(readdirSync(folder)).toEqual(['a'.repeat(255)]);
  });
});

test('a file is the same by any name, but not by content', async () => {
  const path = scratchFile('a.txt', 'text');
  const beside = (name: string) => `${dirname(path)}/${name}`;
  linkSync(path, beside('hard-link'));
  expect(await isSameFile(path, beside('./a.txt'))).toBe(true);
  expect(await isSameFile(path, beside('hard-link'))).toBe(true);
  expect(await isSameFile(path, scratchFile('a.txt', 'text'))).toBe(false);
  expect(await isSameFile(beside('absent'), beside('also-absent'))).toBe(false);
});
