import { expect, test } from 'vitest';
import { DemandRegression } from '../../../../../scripts/fit/beam/regression';
import { runBeam } from '../../../../../scripts/fit/beam/run-beam';
import { Expander } from '../../../../../src-shared/crozzle/creator/beam/expander';
import { featureOf, TABLES, THIRDS } from '../../../../../src-shared/crozzle/creator/beam/features';
import { PHASES } from '../../../../../src-shared/crozzle/creator/beam/layout';
import { modelOf } from '../../../../../src-shared/crozzle/creator/beam/model';
import {
  judgeDemand,
  measureDemand,
  UNKNOWN_DEMAND,
  type Trait,
} from '../../../../../src-shared/crozzle/creator/beam/prices';
import { NODE_FIELDS, ROOT, setNode } from '../../../../../src-shared/crozzle/creator/beam/tree';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';

const MODEL = modelOf(LEVELS.EXTREME);

/** A tree of separate lines of nine words, and each word's demand by third. */
function demandIn(lines: number[][]) {
  const tree = new Int32Array((1 + lines.flat().length) * NODE_FIELDS);
  let nodes = 1;
  for (const line of lines) {
    line.forEach((word, depth) => setNode(tree, nodes + depth, depth ? nodes + depth - 1 : ROOT, word));
    nodes += line.length;
  }
  const { amounts } = measureDemand(tree, nodes);
  return (word: number) => [...amounts.subarray(word * THIRDS.length, (word + 1) * THIRDS.length)];
}

/** What an iteration so wide that it is wholly trusted would find, with one amount for each third of each word. */
function demandOf(byWord: number[]) {
  return { amounts: Float32Array.from(byWord.flatMap((amount) => Array(THIRDS.length).fill(amount))), nodes: 1e9 };
}

test('demand is the chance of being laid where the word is still free, in the third where that happens', () => {
  const [early, late, never] = [20, 21, 22];
  const lines = Array.from({ length: 2000 }, (_, line) => {
    const words = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    words[line % 2 ? 1 : 4] = early;
    if (line % 4 === 0) words[8] = late;
    return words;
  });
  const of = demandIn(lines);
  const about = (...amounts: number[]) => amounts.map((amount) => expect.closeTo(amount, 1));
  expect(of(early)).toEqual(about(0.5, 0.96, 0));
  expect(of(late)).toEqual(about(0, 0, 0.25));
  expect(of(never)).toEqual([0, 0, 0]);
});

test('before any iteration, and after a narrow one, the demand is taken to be about the usual one', () => {
  const weights = MODEL.usualDemand.map(() => 0.25);
  const judged = (nodes: number) =>
    judgeDemand(0, [[featureOf('wordDensity'), 2]], weights, { ...demandOf([1.5]), nodes });
  expect(judged(0)[0]).toEqual({ usual: 0.5, excess: 0 });
  expect(judged(300)[0].excess).toBeLessThan(0.1);
  expect(judged(1e6)[0].excess).toBeCloseTo(1, 1);
});

test('the fit finds the demand that goes with each trait', () => {
  const traits: Trait[][] = [[[featureOf('wordByLength'), 1]], [[featureOf('wordDensity'), 2]]];
  const fit = new DemandRegression();
  for (let list = 0; list < 1000; list++) fit.observe(traits, demandOf([0.6, 0.3]));
  const usual = traits.map((own, word) => judgeDemand(word, own, fit.weights(), UNKNOWN_DEMAND)[2].usual);
  expect(usual).toEqual([expect.closeTo(0.6, 2), expect.closeTo(0.3, 2)]);
});

test('a word in demand costs more to use up, and lends potential to the letters that it fits through', () => {
  const expander = new Expander({ rules: LEVELS.EXTREME, rows: 9, columns: 9, words: ['ZIP', 'ZOOS'] }, MODEL);
  const evaluationOfZip = (...byWord: number[]) => {
    expander.priceWords(demandOf(byWord));
    return expander.childrenOf([])[0].evaluation;
  };
  const plain = evaluationOfZip(0, 0);
  expect(evaluationOfZip(0.5, 0)).toBeLessThan(plain - 5);
  expect(evaluationOfZip(0, 0.5)).toBeGreaterThan(plain + 1);
  expect(evaluationOfZip(0, 0)).toBe(plain);
});

test('an iteration prices words by the demand in the iteration before', () => {
  const words = 'BOOK OPAL CAT BILL FRED JACK JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT ZOO LAZY'.split(' ');
  const puzzle: Puzzle = { rules: LEVELS.EXTREME, rows: 8, columns: 9, words };
  const isOfDemand = (at: number) => at >= TABLES.excessDemand.first && at < TABLES.excessDemand.end;
  const weights = MODEL.weights.map((_, k) => (isOfDemand(Math.floor(k / PHASES)) ? -100 : 0));
  const ofFirstWords = (expander: Expander) => {
    expander.thresholds.fill(-Infinity);
    return expander.childrenOf([]).map(({ evaluation }) => evaluation);
  };
  const model = { ...MODEL, weights, usualDemand: MODEL.usualDemand.map(() => 0), priceNoise: 0 };
  expect(new Set(ofFirstWords(new Expander(puzzle, model)))).toEqual(new Set([10]));
  expect(Math.min(...ofFirstWords(runBeam(puzzle, model, 1, 120).expander))).toBeLessThan(0);
  const heedless = runBeam(puzzle, { ...model, heedsDemand: false }, 1, 120);
  expect(new Set(ofFirstWords(heedless.expander))).toEqual(new Set([10]));
});
