// Words as teachers bring them, from the folder beside the real crozzles.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEntries } from '../../src-main/cli/word-reading';
import { isBareWords } from '../../src-shared/crozzle/list-draft/bare-words';
import { DATA_FOLDER, readTable } from './folder';

const CLASSROOM = join(DATA_FOLDER, '../classroom');
const expected = readTable('../classroom/files', 'expected.csv');
const namesIn = (folder: string) =>
  readdirSync(join(CLASSROOM, folder)).filter((name) => !/^(expected|sizes)\./.test(name));

test('every file has its row', () => {
  expect(expected.map(({ file }) => file!).toSorted()).toEqual(namesIn('files').toSorted());
});

test.for(expected)('$file gives its answers and its first clue', async (row) => {
  const { entries } = await readEntries(join(CLASSROOM, 'files', row.file!), {});
  expect(entries.map(({ answer }) => answer).join(' ')).toBe(row.answers);
  expect(entries[0]!.clue ?? '').toBe(row['clue of the first']);
});

test('Crozzle knows every file and list for bare words', () => {
  const paths = ['files', 'lists'].flatMap((folder) => namesIn(folder).map((name) => join(CLASSROOM, folder, name)));
  expect(paths.filter((path) => !isBareWords(readFileSync(path, 'utf8')))).toEqual([]);
});

test.for(namesIn('lists'))('%s is read whole, with no question', async (name) => {
  const path = join(CLASSROOM, 'lists', name);
  const { entries, skipped } = await readEntries(path, {});
  expect(entries.map(({ text }) => text)).toEqual(readFileSync(path, 'utf8').trim().split(/\r?\n/));
  expect(skipped).toEqual([]);
});
