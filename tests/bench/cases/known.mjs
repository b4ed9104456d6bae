// Cases from the folders of real data, where the creator has known scores to reach. generated.mjs describes a case.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listsIn } from '../support/lists.mjs';
import { source } from './source.mjs';

const { drawn, judge, LEVELS, randomFrom, readFiles, startOf } = source;

/** The easier puzzle of each pair has one more row, column or word. */
const CLIFFS = [
  ['magazine-30x30-long-word', 'magazine-30x30'],
  ['extreme-78x78', 'extreme-77x78'],
  ['extreme-10x111', 'extreme-10x110'],
  ['hard-7x201', 'hard-7x200'],
  ['hard-16x94', 'hard-16x93'],
];
const ONE_WORD = [
  ['contest/extreme-wordlist.csv', 'contest-extreme-one-word'],
  ['magazine/8804-wordlist.csv', '8804-one-word'],
];

/** `data` is the folder that holds cliffs, magazine and most-words. */
export function knownCases(data, seed) {
  const caseOf = (name, list = `cliffs/${name}.csv`) => ({
    name,
    task: { puzzle: readFiles(join(data, list)).puzzle },
  });

  return {
    cliffs() {
      const pairs = CLIFFS.map((names) => names.map((name) => caseOf(name)));
      const large = { ...caseOf('extreme-55x55'), seconds: 9 };
      return [
        ...pairs.flatMap(([easier, harder]) => [harder, { ...easier, against: harder, least: 0.99 }]),
        ...ONE_WORD.map(([list, name]) => {
          const { puzzle, cells } = readFiles(join(data, list), join(data, 'cliffs', `${name}.txt`));
          return { name, task: { puzzle, start: cells }, against: caseOf('no start', list), least: 0.99 };
        }),
        { ...large, name: `${large.name}, stopped at 9 s of 30`, seconds: 30, stopAt: 9, against: large, least: 0.97 },
        caseOf('tiny'),
      ];
    },
    winners() {
      const below = randomFrom(seed);
      return listsIn(join(data, 'magazine')).map(({ name, path, grid }) => {
        const { puzzle, cells, score } = readFiles(path, grid);
        const locked = drawn(judge(puzzle, cells).words, 3, below);
        return {
          name: `${name}, three words locked`,
          task: { puzzle, start: startOf(locked), locked },
          against: score,
        };
      });
    },
    'most-words'() {
      const rules = { ...LEVELS.MAGAZINE, name: null, wordPoints: 1, crossingPoints: LEVELS.MAGAZINE.plainPoints };
      return readdirSync(join(data, 'most-words')).map((name) => {
        const words = readFileSync(join(data, 'most-words', name), 'utf8')
          .trim()
          .split(/\s+/);
        return { name, task: { puzzle: { rules, rows: 20, columns: 20, words } } };
      });
    },
  };
}
