// Holds the keys that children get without being laid to the keys that they have once they are.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import * as feature from '../../../../src-shared/crozzle/creator/beam/features';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { childrenOf, placesOf } from './children';
import { puzzles } from './puzzles';

const LISTS = puzzles({ letters: 'AAEESTZYKONR', longest: 7, side: 14, words: 80 }).map((puzzle): Puzzle => ({
  ...puzzle,
  rules: LEVELS.MAGAZINE,
}));
const MODEL = { ...modelOf(LEVELS.MAGAZINE)!, freshBonus: 0 };

function boxOf(expander: Expander, moves: number[]) {
  const places = moves.flatMap((move) => placesOf(expander, move));
  return [0, 1].flatMap((axis) => [Math.min, Math.max].map((end) => end(...places.map((place) => place[axis])))).join();
}

/** Walks from an empty grid to a full one, and compares every child on the way. */
function compare(weights: readonly number[], runs: number) {
  const results: { error: number; step: number; grows: boolean; isLaid: boolean }[] = [];
  for (const [puzzle, turn] of fc.sample(fc.tuple(LISTS, fc.nat()), { seed: 3, numRuns: runs })) {
    const expander = new Expander(puzzle, { ...MODEL, weights });
    const keyOf = (moves: number[]) => (expander.path.set(moves), expander.kernel.loadState(moves.length));
    for (let parent: number[] | undefined = []; parent;) {
      const children = childrenOf(expander, parent);
      const parentKey = keyOf(parent);
      for (const { moves, key, stage } of children) {
        const laidKey = keyOf(moves);
        if (expander.kernel.stageOfState() !== stage) throw new Error(`A child was put in stage ${stage}.`);
        results.push({
          error: key - laidKey,
          step: laidKey - parentKey,
          grows: boxOf(expander, moves) !== boxOf(expander, parent),
          isLaid: moves.length !== parent.length + 1 || parent.length === 0,
        });
      }
      parent = children[turn % children.length]?.moves;
    }
  }
  expect(results.length).toBeGreaterThan(5000);
  return results;
}

function spread(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

test('space, box and prices are told exactly, whatever their weights, except for a few words that grow the box', () => {
  const weights = Array.from({ length: feature.FEATURE_COUNT * feature.PHASES }, (_, k) => {
    const at = Math.floor(k / feature.PHASES);
    return at >= feature.THIN_RUNS ? 5 * Math.sin(at * at) : 0;
  });
  const results = compare(weights, 25);
  const wrong = results.filter(({ error }) => Math.abs(error) > 0.01);
  expect(wrong.filter(({ grows }) => !grows)).toEqual([]);
  expect(wrong.length).toBeLessThan(0.15 * results.filter(({ grows }) => grows).length);
});

test("with the fitted weights, a hope's error is a small part of what tells children apart", () => {
  const results = compare(MODEL.weights, 25).filter(({ isLaid }) => !isLaid);
  expect(spread(results.map(({ error }) => error))).toBeLessThan(0.4 * spread(results.map(({ step }) => step)));
});

test('a state that could not afford another step like its last tries only words that cross its new ones', () => {
  const expander = new Expander(
    { rules: LEVELS.MAGAZINE, rows: 9, columns: 9, words: ['PLUM', 'PEAR', 'RICE', 'MOST'] },
    MODEL,
  );
  const wordsOf = (moves: number[]) => moves.map((move) => expander.words[move % 2 ** record.WORD_BITS]).join();
  const after = (moves: number[], words: string) =>
    childrenOf(expander, moves).find((child) => wordsOf(child.moves) === words)!;
  const { moves } = after(after([], 'PLUM').moves, 'PLUM,PEAR');
  expander.floors[0] = expander.kernel.loadState((expander.path.set(moves), moves.length));
  const lastWords = (parentLead: number, newWords = 1) =>
    new Set(childrenOf(expander, moves, parentLead, newWords).map((child) => wordsOf(child.moves.slice(2))));
  expect(lastWords(-50)).toEqual(new Set(['RICE', 'MOST']));
  expect(lastWords(50)).toEqual(new Set(['RICE']));
  expect(lastWords(50, 2)).toEqual(new Set(['RICE', 'MOST']));
});
