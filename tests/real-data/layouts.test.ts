// The classroom lists, at a small fixed part of the steps that the default time allows.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEntries } from '../../src-main/cli/word-reading';
import { LayoutSearch } from '../../src-shared/crozzle/making/search';
import { standingOf } from '../../src-shared/crozzle/making/standing';
import { DATA_FOLDER, readTable } from './folder';

const STEPS = 60_000;

test("every list is whole and in one piece, in at most 0.76 of genxword's size", async () => {
  const shares: number[] = [];
  for (const { list, genxword } of readTable('../classroom/lists', 'sizes.csv')) {
    const { entries } = await readEntries(join(DATA_FOLDER, '../classroom/lists', list!), {});
    const search = new LayoutSearch({ answers: entries.map(({ answer }) => answer), seed: 1 });
    search.advance(STEPS, 0);
    const { words, pieces, size } = standingOf(search.best().cells);
    expect({ list, words, pieces }).toEqual({ list, words: entries.length, pieces: 1 });
    if (genxword) shares.push(size / Number(genxword));
  }
  expect(shares.reduce((product, share) => product * share) ** (1 / shares.length)).toBeLessThanOrEqual(0.76);
});
