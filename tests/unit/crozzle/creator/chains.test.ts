// Children of several words: debts and their payers, follow-ups, and what is remembered of them.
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

function denseList(seed: number): Puzzle {
  const words = new Set(fc.sample(fc.stringMatching(/^[AESTZNOR]{3,7}$/), { seed, numRuns: 50 }));
  return { rules: LEVELS.EXTREME, rows: 10, columns: 15, words: [...words] };
}

/** States on the way to full grids, each with a floor that a few of its one-word children pass. */
function* statesOf(puzzle: Puzzle) {
  const expander = new Expander(puzzle, MODEL);
  for (let walk = 0; walk < 6; walk++) {
    for (let path: number[] = []; ;) {
      const plain = childrenOf(expander, path).filter(({ moves }) => moves.length === path.length + 1);
      if (plain.length < 8) break;
      if (path.length > 0) yield { path, floor: plain.map(({ key }) => key).sort((a, b) => b - a)[4] };
      path = plain[(37 * walk + 11) % plain.length].moves;
    }
  }
}

function chainsOf(expander: Expander, path: number[], floor: number) {
  expander.floors.fill(floor);
  return childrenOf(expander, path).filter(({ moves }) => moves.length > path.length + 1);
}

const inAnyOrder = ({ moves }: { moves: number[] }) => moves.toSorted((a, b) => a - b).join();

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

test('follow-ups give valid children that the floor would have cut off at their first word', () => {
  const puzzle = denseList(1);
  const [following, plain] = [MODEL, { ...MODEL, followUpReach: 0 }].map((model) => new Expander(puzzle, model));
  let rescued = 0;
  for (const { path, floor } of statesOf(puzzle)) {
    plain.floors.fill(floor);
    const passed = new Set(childrenOf(plain, path).map(({ moves }) => moves[path.length]));
    for (const { moves, key } of chainsOf(following, path, floor)) {
      expect(key).toBeGreaterThan(floor);
      expect(judge(puzzle, following.cellsOf(moves)).valid).toBe(true);
      const opening = moves.slice(0, path.length + 1);
      if (!passed.has(opening.at(-1)!) && judge(puzzle, following.cellsOf(opening)).valid) rescued++;
    }
  }
  expect(rescued).toBeGreaterThan(50);
});

test('a parent hands over each chain in one order only', () => {
  const puzzle = denseList(2);
  const expander = new Expander(puzzle, MODEL);
  const chains = [...statesOf(puzzle)].map(({ path, floor }) => chainsOf(expander, path, floor).map(inAnyOrder));
  expect(chains.flat().length).toBeGreaterThan(200);
  // Its memory for them is small, so a few get through.
  expect(chains.flatMap((own) => [...new Set(own)]).length).toBeGreaterThan(0.97 * chains.flat().length);
});

test('remembered lifts spare a state fruitless tries, and lose it few chains', () => {
  const puzzle = denseList(3);
  const [learning, forgetting] = [MODEL.liftMargin, Infinity].map((liftMargin) => {
    const expander = new Expander(puzzle, { ...MODEL, liftMargin, doubtOfNewSetting: 0 });
    const total = { effort: 0, chains: 0 };
    for (const { path, floor } of statesOf(puzzle)) {
      for (let lesson = 0; lesson < 3; lesson++) chainsOf(expander, path, floor + 15);
      const before = expander.kernel.effortSoFar();
      total.chains += new Set(chainsOf(expander, path, floor + 15).map(inAnyOrder)).size;
      total.effort += expander.kernel.effortSoFar() - before;
    }
    return total;
  });
  expect(learning.effort).toBeLessThan(0.9 * forgetting.effort);
  expect(learning.chains).toBeGreaterThan(0.95 * forgetting.chains);
});
