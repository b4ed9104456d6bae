import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameOf } from '../../../src-main/files/file-name';
import { PathFinder } from '../../../src-main/files/path-finder';
import { readInput } from '../../../src-main/files/read-input';
import { pathFromBytes, systemPath } from '../../../src-main/files/system-path';
import { BEST, folderWithEntries } from '../../support/entries';

test('any bytes survive as a string', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: 'binary' }).map((text) => Buffer.from(text)),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces);
    expect(Buffer.from(systemPath(pathFromBytes(bytes)))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('only the bytes that are not UTF-8 are spelled out', () => {
  expect(nameOf(pathFromBytes(Buffer.concat([Buffer.from('é💀'), Buffer.of(0xe9, 0x41)])))).toBe('é💀\\xE9A');
});

test.runIf(process.platform === 'linux')('a name that lost its bytes is read, unless two files fit it', async () => {
  const { entries } = folderWithEntries({});
  writeFileSync(Buffer.from(join(entries, 'caf\xe9.txt'), 'latin1'), BEST);
  expect((await readInput(join(entries, 'caf\uFFFD.txt'))).text).toBe(BEST);
  writeFileSync(Buffer.from(join(entries, 'caf\xe8.txt'), 'latin1'), BEST);
  await expect(readInput(join(entries, 'caf\uFFFD.txt'))).rejects.toThrow('no such file');
});

test.each([
  ['*.txt', ['a.txt', 'B.TXT']],
  ['?.txt', ['a.txt', 'B.TXT']],
  ['*/c.txt', ['x (1)/c.txt', 'y [2]/c.txt']],
  ['x (1)/*', ['x (1)/c.txt']],
  ['* [2]', ['y [2]']],
  ['*(1)', ['x (1)']],
  ['*.pdf', []],
])('%s stands for %j', async (pattern, names) => {
  const { entries } = folderWithEntries({ 'a.txt': '', 'B.TXT': '', 'x (1)/c.txt': '', 'y [2]/c.txt': '' });
  const found = await new PathFinder({ wildcards: true }).find(join(entries, pattern));
  expect(new Set(found.map((path) => relative(entries, path)))).toEqual(new Set(names.map((name) => join(name))));
});
