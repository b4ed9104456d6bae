import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { peek, Store } from '../../../src-main/files/store';
import { scratchFile, scratchFolder } from '../../support/scratch';

const formatAt = (path: string) => ({ path, version: 2, schema: z.number() });

test('of saves that overlap the last stays, with its version', async () => {
  const format = formatAt(join(scratchFolder(), 'new folder', 'value.json'));
  const store = new Store(format);
  expect([store.value, store.trouble, peek(format)]).toEqual([null, null, null]);
  await Promise.all([1, 2, 3].map((value) => store.save(value)));
  expect(JSON.parse(readFileSync(format.path, 'utf8'))).toEqual({ version: 2, data: 3 });
  expect([new Store(format).value, peek(format)]).toEqual([3, 3]);
});

test('null removes the file, also after a save that is still under way', async () => {
  const folder = scratchFolder();
  const store = new Store(formatAt(join(folder, 'value.json')));
  await Promise.all([store.save(1), store.save(null), store.save(null)]);
  expect([store.value, readdirSync(folder)]).toEqual([null, []]);
});

test.each(['', '{"version":2,"da', '{"data":1}', '{"version":2,"data":"one"}'])(
  'the damaged file %j is left by a peek and set aside by a Store',
  async (text) => {
    const format = formatAt(scratchFile('value.json', text));
    expect(peek(format)).toBeNull();
    expect(readdirSync(dirname(format.path))).toEqual(['value.json']);
    const store = new Store(format);
    await store.save(1);
    expect(store.trouble?.kind === 'damaged' && readFileSync(store.trouble.keptAs, 'utf8')).toBe(text);
    expect(peek(format)).toBe(1);
  },
);

test('a file from a newer version is left untouched, and the value stays in memory', async () => {
  const text = '{"version":3,"data":7}';
  const store = new Store(formatAt(scratchFile('value.json', text)));
  await store.save(1);
  expect([store.trouble, store.value, readFileSync(store.format.path, 'utf8')]).toEqual([{ kind: 'newer' }, 1, text]);
});

test('a file of an earlier version is migrated, and left as it is until the next save', () => {
  const text = '{"version":1,"data":"7"}';
  const format = { ...formatAt(scratchFile('value.json', text)), migrations: { 1: z.coerce.number() } };
  expect([peek(format), new Store(format).value, readFileSync(format.path, 'utf8')]).toEqual([7, 7, text]);
});

test('a save that failed is tried again, with the latest value', async () => {
  const format = formatAt(join(scratchFolder(), 'value.json'));
  const store = new Store(format);
  mkdirSync(format.path);
  for (const value of [1, 2]) await expect(store.save(value)).rejects.toThrow('names a folder');
  rmSync(format.path, { recursive: true });
  await expect.poll(() => peek(format), { timeout: 20_000 }).toBe(2);
});

test('what cannot be read is not called damaged', () => {
  const format = formatAt(join(scratchFolder(), 'value.json'));
  mkdirSync(format.path);
  expect([new Store(format).trouble, peek(format)]).toEqual([{ kind: 'unreadable' }, null]);
});
