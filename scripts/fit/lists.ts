// Word lists to fit on: new ones, mixed from the words of a folder of real ones.
import { readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { LevelName } from '../../src-shared/crozzle/levels';
import type { Puzzle } from '../../src-shared/crozzle/puzzle';
import { readWordList } from '../../src-shared/crozzle/reading/word-list';
import { generatorFor } from '../../src-shared/games/random';
import type { Fitting } from './fitting';

type Words = readonly string[];
export type Below = (limit: number) => number;

export function randomFrom(seed: number): Below {
  const generator = generatorFor(seed);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

export function readLists(listFiles: Fitting['listFiles']): Words[][] {
  return listFiles.map((paths) => paths.map((path) => readWordList(readFileSync(path, 'utf8')).words));
}

/** Mostly the two sizes of the contests, so that their particulars are learnt, and sometimes any other. */
function sizeFrom(below: Below): { rows: number; columns: number } {
  const kind = below(8);
  if (kind < 4) return { rows: 10, columns: 15 };
  return kind < 7 ? { rows: 13, columns: 15 } : { rows: 6 + below(12), columns: 6 + below(12) };
}

/** The lists of a folder may all be parts of its longest, which would otherwise come back whole. */
const ONE_WITHHELD_IN = 4;

/** Takes one list's word lengths, and fills them from some of its words and from three lists of any folder. */
export function generateList(folders: readonly (readonly Words[])[], level: LevelName, below: Below): Puzzle {
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item;
  const pattern = pick(pick(folders));
  const withheld = new Set(pattern.filter(() => below(ONE_WITHHELD_IN) === 0));
  const sources = [pattern, pick(pick(folders)), pick(pick(folders)), pick(pick(folders))];
  const pool = sources.flat().filter((word) => !withheld.has(word));
  const words = new Set<string>();
  for (const { length } of pattern) {
    const fresh = pool.filter((word) => word.length === length && !words.has(word));
    if (fresh.length > 0) words.add(pick(fresh));
  }
  return { ...sizeFrom(below), level, words: [...words] };
}
