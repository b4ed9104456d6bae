import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as layout from '../../../../../src-shared/crozzle/creator/sweep/layout';
import { SWEEP } from '../../../../../src-shared/crozzle/creator/sweep/parameters';
import {
  BACKWARDS,
  courseOf,
  FORWARDS,
  mostWidthFor,
  WidthSchedule,
  type Course,
} from '../../../../../src-shared/crozzle/creator/sweep/schedule';
import { serves } from '../../../../../src-shared/crozzle/creator/sweep/serves';
import { Sweeper } from '../../../../../src-shared/crozzle/creator/sweep/sweeper';
import { WEIGHT_COUNT } from '../../../../../src-shared/crozzle/creator/sweep/valuation';
import { modelFor, TABLES } from '../../../../../src-shared/crozzle/creator/sweep/weights';
import { createTeam } from '../../../../../src-shared/crozzle/creator/team';
import { weightNames } from '../../../../../src-shared/crozzle/creator/weight-tables';
import { judge } from '../../../../../src-shared/crozzle/judging/judge';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../../src-shared/crozzle/rules/rules';
import { atLevels, DENSE, expectValid, puzzles, search, SWEPT_LEVELS } from '../puzzles';
import { beginCell, sweepCell } from './stepping';

const WORDS = `BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT ZOO LAZY STORY TRY
  RUST YOUTH SIX NEXT WORRY OWL SLOW PONY TRUST WON SOUP TUTOR ROW OUT US MY`.split(/\s+/);
const PUZZLE: Puzzle = { rules: LEVELS.HARD, rows: 8, columns: 9, words: WORDS };

const weightsOf = (rules) => modelFor(rules).weights;

function sweep(sweeper: Sweeper, weights: Float32Array, width: number, afterCell = () => {}) {
  sweeper.begin(weights, () => 0);
  return sweepToEnd(sweeper, width, afterCell);
}

function sweepToEnd(sweeper: Sweeper, width: number, afterCell = () => {}) {
  while (!sweeper.isOver) {
    sweepCell(sweeper, width);
    afterCell();
  }
  return sweeper.best();
}

test('the named tables lie where the kernel reads them', () => {
  const names = weightNames(TABLES);
  const firstOf = (table) => names.findIndex((name) => name.startsWith(`${table}[`));
  const plain = Object.keys(TABLES).slice(0, -2);
  const constantOf = (table) => table.replace(/[A-Z]/g, '_$&').toUpperCase();
  expect(plain.map(firstOf)).toEqual(plain.map((table) => ({ ...layout })[constantOf(table)]));
  expect([firstOf('pattern'), names.length]).toEqual([layout.PLAIN_WEIGHTS, WEIGHT_COUNT]);
});

test('the limit on crossings chooses the weights, whatever the rules are called', () => {
  expect(modelFor({ ...LEVELS.HARD, crossings: bothWays(range(1, 2)) }).file).toContain('two-crossings');
  expect(modelFor({ ...LEVELS.MEDIUM, crossings: bothWays(range(1)) }).file).toContain('any-crossings');
});

test.each([
  { wordsMayTouch: false },
  { groups: range(1, 1) },
  { groups: range(1, 5) },
  { groups: range(2) },
  { crossings: bothWays(range(1, 1)) },
  { crossings: bothWays(range(1, 3)) },
  { crossings: bothWays(range(2)) },
  { crossings: { across: range(1, 2), down: range(1) } },
  { words: { across: range(0), down: range(0, 9) } },
  { words: bothWays(range(3)) },
  { repeats: range(2, 3) },
  { wordPoints: 'own' },
  { crossingPoints: LEVELS.MAGAZINE.crossingPoints },
  { plainPoints: LEVELS.MAGAZINE.plainPoints, crossingPoints: LEVELS.MAGAZINE.plainPoints },
])('it refuses a rule that it would ignore or misjudge: %j', (rule) => {
  expect([serves({ puzzle: PUZZLE }), serves({ puzzle: { ...PUZZLE, rules: { ...PUZZLE.rules, ...rule } } })]).toEqual([
    true,
    false,
  ]);
});

test('its kernel too refuses words that may not touch', () => {
  expect(() => new Sweeper({ ...PUZZLE, rules: LEVELS.EASY }, 40, FORWARDS)).toThrow('The sweep would ignore a rule');
});

test.each([
  ['dense', DENSE],
  ['long', puzzles({ letters: 'AEZ', longest: 22, side: 16, words: 30 }).map((list) => ({ ...list, rows: 20 }))],
  ['strip', puzzles({ letters: 'AEZ', longest: 22, side: 8, words: 60 }).map((list) => ({ ...list, rows: 45 }))],
  ['overlong', puzzles({ letters: 'AESTZ', longest: 6, side: 8, words: 1000 })],
])('on %s lists, an iteration in either direction ends in a valid grid with the stated score', (_, lists) => {
  let ended = 0;
  fc.assert(
    fc.property(atLevels(SWEPT_LEVELS, lists), fc.constantFrom(FORWARDS, BACKWARDS), (puzzle, course) => {
      const found = sweep(new Sweeper(puzzle, 60, course), weightsOf(puzzle.rules), 60);
      if (found === null) return;
      expectValid(puzzle, found);
      ended++;
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(ended).toBeGreaterThan(15);
});

test('an iteration does not depend on the one before', () => {
  const sweeper = new Sweeper(PUZZLE, 60, FORWARDS);
  const first = sweep(sweeper, weightsOf(LEVELS.HARD), 60);
  expectValid(PUZZLE, first);
  expect(sweep(sweeper, weightsOf(LEVELS.HARD), 60)).toEqual(first);
});

test.each(SWEPT_LEVELS)('at %s, rollouts end in valid grids and leave the iteration as it was', (level) => {
  const puzzle = { ...PUZZLE, rules: LEVELS[level] };
  const sweeper = new Sweeper(puzzle, 1000, FORWARDS);
  const alone = sweep(sweeper, weightsOf(LEVELS[level]), 1000);
  const interrupted = sweep(sweeper, weightsOf(LEVELS[level]), 1000, () => {
    if (!sweeper.isBetweenColumns || sweeper.isOver) return;
    const evaluations = () => Array.from({ length: sweeper.stateCount }, (_, state) => sweeper.evaluationOf(state));
    const ofIteration = evaluations().sort((a, b) => b - a);
    sweeper.beginRollout(70);
    expect(Math.max(...evaluations())).toBe(ofIteration[0]);
    expect(Math.min(...evaluations())).toBeGreaterThan(ofIteration[70] - 1);
    expectValid(puzzle, sweepToEnd(sweeper, 70));
    sweeper.endRollout();
  });
  expect(interrupted).toEqual(alone);
});

test('evaluations that are carried from cell to cell are the score plus the values that a plain evaluation reads', () => {
  let compared = 0;
  fc.assert(
    fc.property(atLevels(SWEPT_LEVELS, DENSE), (puzzle) => {
      const sweeper = new Sweeper(puzzle, 40, FORWARDS);
      sweep(sweeper, weightsOf(puzzle.rules), 40, () => {
        for (let state = 0; state < sweeper.stateCount; state += 7, compared++) {
          const traced = sweeper.traceOf(state).reduce((sum, value) => sum + sweeper.values[value], 0);
          expect(sweeper.evaluationOf(state)).toBeCloseTo(sweeper.scoreOf(state) + traced, 1);
        }
      });
    }),
    { seed: 2, numRuns: 15 },
  );
  expect(compared).toBeGreaterThan(2000);
});

test("an evaluation's gradient, times the weights, gives it back", () => {
  const sweeper = new Sweeper(PUZZLE, 40, FORWARDS);
  const weights = weightsOf(PUZZLE.rules);
  sweep(sweeper, weights, 40, () => {
    const gradient = new Float32Array(WEIGHT_COUNT);
    for (const value of sweeper.traceOf(0)) sweeper.valuation.addGradient(gradient, value, 1);
    const weighed = gradient.reduce((sum, amount, at) => sum + amount * weights[at], sweeper.scoreOf(0));
    expect(weighed).toBeCloseTo(sweeper.evaluationOf(0), 1);
  });
  expect(sweeper.cell).toBe(72);
});

/** For each state. The wider the next cell, the lower its threshold, and the less the margins hide. */
function bestChildren(sweeper: Sweeper, width: number) {
  beginCell(sweeper, width);
  return Array.from({ length: sweeper.stateCount }, (_, state) => sweeper.expand(state, state + 1));
}

test.each(SWEPT_LEVELS)('at %s, the margins hide hardly any child that lies well above the threshold', (level) => {
  const sweeper = new Sweeper({ rules: LEVELS[level], rows: 10, columns: 15, words: WORDS }, 20_000, FORWARDS);
  let [deserving, hidden] = [0, 0];
  sweep(sweeper, weightsOf(LEVELS[level]), 200, () => {
    if (sweeper.isOver) return;
    const all = bestChildren(sweeper, 20_000);
    const found = bestChildren(sweeper, 200);
    const least = Math.min(...found.filter(Number.isFinite)) + 5;
    deserving += all.filter((evaluation) => evaluation > least).length;
    hidden += all.filter((evaluation, state) => evaluation > least && found[state] < evaluation).length;
  });
  expect(deserving).toBeGreaterThan(3000);
  expect(hidden / deserving).toBeLessThan(0.01);
});

test.each([
  { level: 'HARD', cells: ['CAT ', 'ORE ', 'WED ', '    '] },
  { level: 'MEDIUM', cells: ['ZIT ', ' NOW', '    ', '    '] },
  { level: 'MEDIUM', cells: ['ZOO ', 'I   ', 'P MY', '  E '] },
] as const)('at $level it finds words that lie side by side, or apart: $cells', ({ level, cells }) => {
  const runs = [...cells, ...[0, 1, 2, 3].map((column) => cells.map((row) => row[column]).join(''))];
  const puzzle: Puzzle = { rules: LEVELS[level], rows: 4, columns: 4, words: runs.join(' ').match(/\w{2,}/g)! };
  const { valid, score } = judge(puzzle, cells);
  expect(valid).toBe(true);
  expect(sweep(new Sweeper(puzzle, 5000, FORWARDS), weightsOf(LEVELS[level]), 5000)!.score).toBeGreaterThanOrEqual(
    score,
  );
});

test.each([
  { threads: 2, parts: ['1 of 1', '1 of 1'] },
  { threads: 3, parts: ['1 of 2', '1 of 1', '2 of 2'] },
  { threads: 6, parts: ['1 of 3', '1 of 3', '2 of 3', '2 of 3', '3 of 3', '3 of 3'] },
])('$threads threads take the directions in turn, and every part of each', ({ threads, parts }) => {
  const courses = parts.map((_, thread) => courseOf(7 + thread, thread, threads));
  expect(courses.map(({ part, parts }) => `${part + 1} of ${parts}`)).toEqual(parts);
  expect(courses.map(({ isBackwards }) => isBackwards)).toEqual(parts.map((_, thread) => thread % 2 === 1));
});

/** The grids so far, just after the threads have parted ways. */
function beginningsOf(course: Course) {
  const sweeper = new Sweeper(PUZZLE, 200, course);
  const beginnings: string[] = [];
  const found = sweep(sweeper, weightsOf(LEVELS.HARD), 200, () => {
    if (sweeper.cell !== SWEEP.cellsInCommon) return;
    for (let state = 0; state < sweeper.stateCount; state++) beginnings.push(sweeper.cellsOf(state).join('/'));
  });
  expectValid(PUZZLE, found);
  return beginnings;
}

test('the threads of one direction divide its beginnings about evenly, and lose none', () => {
  const all = beginningsOf(FORWARDS);
  const parts = [0, 1, 2].map((part) => beginningsOf({ ...FORWARDS, part, parts: 3 }));
  expect(parts.flat().sort()).toEqual(all.sort());
  for (const part of parts) expect(part.length).toBeGreaterThan(all.length / 5);
});

test('a thread whose part has no beginning takes them all', () => {
  expect(beginningsOf({ ...FORWARDS, parts: 1e9 })).toEqual(beginningsOf(FORWARDS));
});

test('the third thread of a team finds another grid than the first, even with the same seed', () => {
  const team = createTeam({ puzzle: PUZZLE }, 4 * 2000, 4);
  const [first, third] = [0, 2].map((thread) => search({ puzzle: PUZZLE, seed: 7, team, thread }, 2000));
  expect(third!.cells).not.toEqual(first!.cells);
});

test('the seed and the steps decide the grid, and the sweep beats the annealer in as many steps', () => {
  const create = (seed: number) => search({ puzzle: PUZZLE, seed, team: createTeam({ puzzle: PUZZLE }, 8000) }, 8000);
  expect(create(7)).toEqual(create(7));
  expect(create(7)!.score).toBeGreaterThan(search({ puzzle: PUZZLE, seed: 7 }, 8000)!.score);
});

test.each([1e5, 1e6, 3e7])(
  'iterations that can afford %d states use most of them on the last, and end on time',
  (all) => {
    const widths = new WidthSchedule(PUZZLE, Infinity);
    let [used, lastBegan] = [0, 0];
    while (widths.beginIteration(used / all)) {
      lastBegan = used;
      for (let cell = 0; cell < 72; cell++) used += widths.takeWidth(cell, used / all) * (1 + Math.sin(cell) / 2);
    }
    expect(lastBegan / all).toBeLessThan(0.25);
    expect(used / all).toBeCloseTo(1, 1);
  },
);

test('the threads of an endless run share the bound on memory', () => {
  expect(16 * mostWidthFor(PUZZLE, Infinity, 16) * SWEEP.bytesOfWidth).toBeLessThanOrEqual(SWEEP.mostBytes);
});
