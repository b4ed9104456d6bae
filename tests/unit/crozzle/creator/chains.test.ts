// Children of several words: debts and their payers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { childrenOf } from './children';

const MODEL = modelOf(LEVELS.EXTREME)!;

test('a state whose debts can be paid in countless ways takes a bounded effort', () => {
  const words = fc.sample(fc.stringMatching(/^[AESTZ]{3,6}$/), { seed: 1, numRuns: 1200 });
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 10, columns: 15, words: [...new Set(words)].slice(0, 1000) };
  const expander = new Expander(puzzle, MODEL);
  for (let path: number[] = []; path.length < 4;) {
    const before = expander.kernel.effortSoFar();
    const children = childrenOf(expander, path);
    expect(expander.kernel.effortSoFar() - before).toBeLessThan(100_000);
    path = children.findLast(({ moves }) => moves.length === path.length + 1)!.moves;
  }
});

test.each([2, 3, 7])('children that take a long chain of words to pay their debts leave none open (%d)', (seed) => {
  const words = new Set(fc.sample(fc.stringMatching(/^[AESTZ]{2,7}$/), { seed, numRuns: 30 }));
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 10, columns: 15, words: [...words] };
  const expander = new Expander(puzzle, MODEL);
  let longest = 0;
  for (let walk = 0; walk < 40; walk++) {
    for (let path: number[] = []; path.length < 6;) {
      const children = childrenOf(expander, path).map(({ moves }) => moves.slice(path.length));
      for (const moves of children.filter(({ length }) => length > 4)) {
        expect(judge(puzzle, expander.cellsOf([...path, ...moves])).valid).toBe(true);
        longest = Math.max(longest, moves.length);
      }
      if (children.length === 0) break;
      path = [...path, ...children[(37 * walk + 11) % children.length]];
    }
  }
  expect(longest).toBe(record.MOST_MOVES);
});
