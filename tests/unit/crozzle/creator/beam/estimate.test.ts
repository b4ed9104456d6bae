// Holds the estimates that children get without being laid to the evaluations that they have once they are.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Expander } from '../../../../../src-shared/crozzle/creator/beam/expander';
import { GAP_FEATURES, LETTER_FEATURES, rangeOf } from '../../../../../src-shared/crozzle/creator/beam/features';
import { PHASES, RUNS, WORD_BITS } from '../../../../../src-shared/crozzle/creator/beam/layout';
import { modelOf } from '../../../../../src-shared/crozzle/creator/beam/model';
import { wordOfMove } from '../../../../../src-shared/crozzle/creator/beam/tree';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';
import { puzzles } from '../puzzles';

const LISTS = puzzles({ letters: 'AAEESTZYKONR', longest: 7, side: 14, words: 80 }).map((puzzle): Puzzle => ({
  ...puzzle,
  rules: LEVELS.MAGAZINE,
}));
// A state that is evaluated as a parent has no fresh letters.
const MODEL = { ...modelOf(LEVELS.MAGAZINE), freshnessBonus: 0 };

/** The rows and the columns by which the crozzle could still grow. */
function slackOf({ kernel, words }: Expander, { rows, columns }: Puzzle, moves: readonly number[]) {
  const ends = moves.flatMap((move) => {
    const slot = move >> WORD_BITS;
    const [row, column, down] = [kernel.rowOf(slot >> 1), kernel.columnOf(slot >> 1), slot & 1];
    return [0, words[wordOfMove(move)].length - 1].map((k) => [row + k * down, column + k * (1 - down)]);
  });
  return [rows, columns].map((length, axis) => {
    const places = ends.map((end) => end[axis]);
    return length - (Math.max(...places) - Math.min(...places) + 1);
  });
}

/** Walks from an empty grid to a full one, and compares every child on the way. */
function compare(weights: readonly number[]) {
  const results: { error: number; step: number; nearsEdge: boolean; isLaid: boolean }[] = [];
  for (const [puzzle, turn] of fc.sample(fc.tuple(LISTS, fc.nat()), { seed: 3, numRuns: 25 })) {
    const expander = new Expander(puzzle, { ...MODEL, weights });
    for (let parent: readonly number[] | undefined = []; parent;) {
      const children = expander.childrenOf(parent);
      const ofParent = expander.evaluate(parent);
      const slackBefore = slackOf(expander, puzzle, parent);
      for (const { moves, evaluation, bucket } of children) {
        const onceLaid = expander.evaluate(moves);
        if (expander.kernel.bucketOfState() !== bucket) throw new Error(`A child was put in bucket ${bucket}.`);
        results.push({
          error: evaluation - onceLaid,
          step: onceLaid - ofParent,
          nearsEdge: slackOf(expander, puzzle, moves).some((slack, axis) => slack < Math.min(RUNS, slackBefore[axis])),
          isLaid: moves.length !== parent.length + 1 || parent.length === 0,
        });
      }
      parent = children[turn % children.length]?.moves;
    }
  }
  return results;
}

function variance(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
}

// Where a word brings the grid's edge within a run of the box, it may take space that the edge has taken too.
test('space, box and prices are estimated exactly, whatever their weights, unless the word brings the edge near', () => {
  const ofLetters = rangeOf({ ...LETTER_FEATURES, ...GAP_FEATURES });
  const weights = MODEL.weights.map((_, k) => {
    const feature = Math.floor(k / PHASES);
    return feature < ofLetters.end ? 0 : 5 * Math.sin(feature * feature);
  });
  const results = compare(weights).filter(({ nearsEdge }) => !nearsEdge);
  expect(results.length).toBeGreaterThan(2000);
  expect(results.filter(({ error }) => Math.abs(error) > 0.01)).toEqual([]);
});

// Letters are estimated only roughly. Selection needs the order of children, which an error of this size seldom upsets.
test('with the fitted weights, the estimate explains five sixths of the variance among children', () => {
  const results = compare(MODEL.weights).filter(({ isLaid }) => !isLaid);
  expect(results.length).toBeGreaterThan(2000);
  expect(variance(results.map(({ error }) => error))).toBeLessThan(variance(results.map(({ step }) => step)) / 6);
});

/** The estimate leaves out how a word changes these for the letters that are there already. */
const HALF_ESTIMATED = new Set(['sharedOnlyFit', 'letterBesideParallel']);
const ESTIMATED = Object.keys({ ...LETTER_FEATURES, ...GAP_FEATURES }).filter((name) => !HALF_ESTIMATED.has(name));

// In the sum above, one term whose notes are wrong would hide among the others.
test.each(ESTIMATED)('the estimate explains three quarters of the variance in %s alone', (name) => {
  const { first, end } = rangeOf({ [name]: true });
  // So large that the score plays no part.
  const weights = MODEL.weights.map((weight, k) => (k >= first * PHASES && k < end * PHASES ? 1000 * weight : 0));
  const results = compare(weights).filter(({ isLaid }) => !isLaid);
  expect(variance(results.map(({ error }) => error))).toBeLessThan(variance(results.map(({ step }) => step)) / 4);
});
