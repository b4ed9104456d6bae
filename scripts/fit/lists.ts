// Word lists to fit on: new ones, mixed from the words of a folder of real ones.
import { readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { sumOverLetters } from '../../src-shared/crozzle/creator/units';
import type { Rules } from '../../src-shared/crozzle/rules/rules';
import type { Puzzle } from '../../src-shared/crozzle/puzzle';
import { readWordList } from '../../src-shared/crozzle/formats/2015/word-list';
import { generatorFor } from '../../src-shared/games/random';
import type { Fitting } from './fitting';

type Words = readonly string[];
type Folders = readonly (readonly Words[])[];
export type Below = (limit: number) => number;

export function randomFrom(seed: number): Below {
  const generator = generatorFor(seed);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

const DRAWS = 1 << 20;

/** Between 0 and 1, and never either. */
export function fractionFrom(below: Below): number {
  return (below(DRAWS) + 0.5) / DRAWS;
}

/** Without repeats. */
export function drawn<Item>(items: readonly Item[], count: number, below: Below): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]!);
}

/** Mostly the two sizes of the contests, so that their particulars are learnt, and sometimes any other. */
function sizeFrom(below: Below): { rows: number; columns: number } {
  const kind = below(8);
  if (kind < 4) return { rows: 10, columns: 15 };
  return kind < 7 ? { rows: 13, columns: 15 } : { rows: 6 + below(12), columns: 6 + below(12) };
}

/** The lists of a folder may all be parts of its longest, which would otherwise come back whole. */
const ONE_WITHHELD_IN = 4;

function vocabularyOf(folders: Folders, below: Below): string[] {
  return [...new Set(folders.flat(2))].filter(() => below(ONE_WITHHELD_IN) !== 0);
}

/** Takes one list's word lengths, and fills them from some of its words and from three lists of any folder. */
export function generateList(folders: Folders, rules: Rules, below: Below): Puzzle {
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
  return { ...sizeFrom(below), rules, words: [...words] };
}

/** The powers of a word's shortness and of its letters' mean points by which it is likelier to be drawn. */
const TILTS = { toShort: [1, 4], toRich: [0, 1.5] } as const;
const TILTED_WORDS = [120, 280] as const;

/** A long list with many short or rich words. A beam ends further from the best grid there, so weights matter more. */
export function generateTiltedList(folders: Folders, rules: Rules, below: Below): Puzzle {
  const between = ([least, most]: readonly [number, number]): number => least + (most - least) * fractionFrom(below);
  const [toShort, toRich] = [between(TILTS.toShort), between(TILTS.toRich)];
  const likelihoodOf = (word: string): number =>
    (1 + sumOverLetters(word, rules.crossingPoints) / word.length) ** toRich / word.length ** toShort;
  // The first to come after random waits are a weighted draw without repeats.
  const words = vocabularyOf(folders, below)
    .map((word) => ({ word, wait: -Math.log(fractionFrom(below)) / likelihoodOf(word) }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, between(TILTED_WORDS))
    .map(({ word }) => word);
  return { ...sizeFrom(below), rules, words };
}

/** As least and most. */
const LARGE = { rows: [10, 40], columns: [30, 55], wordsOf100Cells: [30, 80] } as const;
const MOST_WORDS = 1000;

/** Any words of the real lists, on a grid of 30 columns or more. */
export function generateLargeList(folders: Folders, rules: Rules, below: Below): Puzzle {
  const between = ([least, most]: readonly [number, number]): number => least + below(most - least + 1);
  const [rows, columns] = [between(LARGE.rows), between(LARGE.columns)];
  const vocabulary = vocabularyOf(folders, below);
  const count = Math.min(vocabulary.length, MOST_WORDS, (rows * columns * between(LARGE.wordsOf100Cells)) / 100);
  return { rows, columns, rules, words: drawn(vocabulary, count, below) };
}

/** Reads the real lists, and gives a new one at each call. */
export function listsFor({ rules, listFiles, isTilted, isLarge }: Fitting, below: Below): () => Puzzle {
  const folders = listFiles.map((paths) => paths.map((path) => readWordList(readFileSync(path, 'utf8')).words));
  const generate = isLarge ? generateLargeList : isTilted ? generateTiltedList : generateList;
  return () => generate(folders, rules, below);
}
