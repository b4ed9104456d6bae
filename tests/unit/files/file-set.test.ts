import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFileSet, textsOf } from '../../../src-main/files/file-set';
import { folderWithPair, GRID, WORD_LIST } from '../../support/command';
import { TEXTS, YEAR_FILES } from '../../support/years';

async function read(names: string[], files = {}, folder = folderWithPair({ ...YEAR_FILES, ...files })) {
  return textsOf(await readFileSet(names.map((name) => join(folder, name))));
}

const naming = (name: string) => ({ 'a.txt': TEXTS[2017].grid.replace('.\\rules17.txt', name) });

test.each([
  [['list.csv', 'grid.txt'], { wordlist: WORD_LIST, rules: null, grid: GRID }],
  [['crozzle16.txt', 'rules16.txt'], TEXTS[2016]],
  [['crozzle17.txt'], TEXTS[2017]],
  [['words17.txt', 'crozzle17.txt', 'rules17.txt'], TEXTS[2017]],
  [['crozzle18.czl'], TEXTS[2018]],
  [['crozzle18.czl', 'rules17.txt'], { ...TEXTS[2018], rules: TEXTS[2017].rules }],
  [['crozzle18.czl', 'list.csv'], { wordlist: WORD_LIST, rules: null, grid: TEXTS[2018].grid }],
])('%j are a set in either order', async (names, texts) => {
  expect([await read(names), await read(names.toReversed())]).toEqual([texts, texts]);
});

test.each([
  'RULES17.TXT',
  'C:\\Users\\ann\\rules17.txt',
  '\\\\server\\share\\rules17.txt',
  '//server/share/rules17.txt',
  'https://example.invalid/rules17.txt',
])('%s is found beside the crozzle', async (name) => {
  expect((await read(['a.txt'], naming(name))).rules).toBe(TEXTS[2017].rules);
});

test('a relative path is followed, but not a full one, and not to a folder', async () => {
  const folder = folderWithPair(YEAR_FILES);
  mkdirSync(join(folder, 'sub'));
  writeFileSync(join(folder, 'sub/other.txt'), TEXTS[2016].rules);
  const rulesNamed = async (name: string) => {
    writeFileSync(join(folder, 'a.txt'), naming(name)['a.txt']);
    return (await read(['a.txt'], {}, folder)).rules;
  };
  expect(await rulesNamed('.\\sub\\other.txt')).toBe(TEXTS[2016].rules);
  expect(await rulesNamed(join(folder, 'sub/other.txt'))).toBeNull();
  expect(await rulesNamed('sub')).toBeNull();
});

test.each([
  [['crozzle16.txt', 'grid.txt'], {}, /grid\.txt": it is a crozzle grid, and so is .*crozzle16/],
  [['crozzle16.txt', 'a.txt'], { 'a.txt': '\n' }, /a\.txt": it is empty/],
  [['a.txt'], naming('list.csv'), /list\.csv": it is a word list, where a configuration is needed/],
  [
    ['a.txt'],
    { 'a.txt': TEXTS[2018].grid.replace('4,8', '4,801') },
    /801 columns, but Parlour takes 800 at most \(line 7\)/,
  ],
])('%j are refused (%#)', async (names, files, message) => {
  await expect(read(names, files)).rejects.toThrow(message);
});
