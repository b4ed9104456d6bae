import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Expander } from '../../../../../src-shared/crozzle/creator/beam/expander';
import { MOST_MOVES } from '../../../../../src-shared/crozzle/creator/beam/layout';
import { modelOf } from '../../../../../src-shared/crozzle/creator/beam/model';
import { wordOfMove } from '../../../../../src-shared/crozzle/creator/beam/tree';
import { judge } from '../../../../../src-shared/crozzle/judging/judge';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';

const MODEL = modelOf(LEVELS.EXTREME);

test('a state whose open pairs can be covered in countless ways takes a bounded effort', () => {
  const words = fc.sample(fc.stringMatching(/^[AESTZ]{3,6}$/), { seed: 1, numRuns: 1200 });
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 10, columns: 15, words: [...new Set(words)].slice(0, 1000) };
  const expander = new Expander(puzzle, MODEL);
  for (let path: number[] = []; path.length < 4;) {
    const before = expander.kernel.beamEffort();
    const children = expander.childrenOf(path);
    expect(expander.kernel.beamEffort() - before).toBeLessThan(100_000);
    path = children.findLast(({ moves }) => moves.length === path.length + 1)!.moves;
  }
});

test.each([2, 3, 7])('the longest compound moves leave no pair open (%d)', (seed) => {
  const words = new Set(fc.sample(fc.stringMatching(/^[AESTZ]{2,7}$/), { seed, numRuns: 30 }));
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 10, columns: 15, words: [...words] };
  const expander = new Expander(puzzle, MODEL);
  let longest = 0;
  for (let walk = 0; walk < 40; walk++) {
    for (let path: number[] = []; path.length < 6;) {
      const children = expander.childrenOf(path).map(({ moves }) => moves.slice(path.length));
      for (const moves of children.filter(({ length }) => length > 4)) {
        expect(judge(puzzle, expander.cellsOf([...path, ...moves])).valid).toBe(true);
        longest = Math.max(longest, moves.length);
      }
      if (children.length === 0) break;
      path = [...path, ...children[(37 * walk + 11) % children.length]];
    }
  }
  expect(longest).toBe(MOST_MOVES);
});

test('a state that could not afford another step like its last tries only words that cross its new ones', () => {
  const puzzle: Puzzle = { rules: LEVELS.MAGAZINE, rows: 9, columns: 9, words: ['PLUM', 'PEAR', 'RICE', 'MOST'] };
  const expander = new Expander(puzzle, modelOf(puzzle.rules));
  const wordsOf = (moves: readonly number[]) => moves.map((move) => expander.words[wordOfMove(move)]).join();
  const after = (moves: readonly number[], words: string) =>
    expander.childrenOf(moves).find((child) => wordsOf(child.moves) === words)!.moves;
  const moves = after(after([], 'PLUM'), 'PLUM,PEAR');
  const cutoff = expander.evaluate(moves);
  const lastWords = (parentMargin: number, newWords = 1) =>
    new Set(
      expander.childrenOf(moves, { cutoff, parentMargin, newWords }).map((child) => wordsOf(child.moves.slice(2))),
    );
  expect(lastWords(-50)).toEqual(new Set(['RICE', 'MOST']));
  expect(lastWords(50)).toEqual(new Set(['RICE']));
  expect(lastWords(50, 2)).toEqual(new Set(['RICE', 'MOST']));
});

test('no word is laid along a side of the grid that is too short for it', () => {
  const puzzle: Puzzle = { rules: LEVELS.MAGAZINE, rows: 4, columns: 9, words: ['BANANA', 'PAPAYA', 'CAT'] };
  const expander = new Expander(puzzle, modelOf(puzzle.rules));
  const children = expander.childrenOf([]).flatMap(({ moves }) => expander.childrenOf(moves));
  const pairs = children.map(({ moves }) =>
    moves
      .map((move) => expander.words[wordOfMove(move)])
      .sort()
      .join(),
  );
  expect(new Set(pairs)).toEqual(new Set(['BANANA,CAT', 'CAT,PAPAYA']));
});
