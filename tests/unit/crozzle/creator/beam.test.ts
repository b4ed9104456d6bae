import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BeamSearch } from '../../../../src-shared/crozzle/creator/beam/beam-search';
import {
  memoryForRun,
  memoryOfWidth,
  SIGNAL,
  STATE,
  viewCommons,
  type CommonMemory,
} from '../../../../src-shared/crozzle/creator/beam/commons';
import { Expander, wordOfMove } from '../../../../src-shared/crozzle/creator/beam/expander';
import { FEATURE_COUNT, PHASES } from '../../../../src-shared/crozzle/creator/beam/features';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import { Schedule, widthAfter } from '../../../../src-shared/crozzle/creator/beam/schedule';
import { Selection } from '../../../../src-shared/crozzle/creator/beam/selection';
import { BEAM, MARGINS } from '../../../../src-shared/crozzle/creator/beam/tuning';
import { drawWords } from '../../../../src-shared/crozzle/creator/kernel';
import { createTeam, disband } from '../../../../src-shared/crozzle/creator/team';
import { weightsOf } from '../../../../src-shared/crozzle/creator/weights';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { childrenOf } from './children';
import { atLevels, DENSE, expectValid, puzzles, runThrough, search, SPARSE } from './puzzles';

const WORDS = 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT ZOO LAZY'.split(' ');
const PUZZLE: Puzzle = { level: 'MAGAZINE', rows: 8, columns: 9, words: WORDS };

/** Without the opening, whose grid could hide a fault. */
function memberOf(team: CommonMemory, puzzle: Puzzle, seed: number) {
  return new BeamSearch({ puzzle, seed }, modelOf(puzzle.level)!, team);
}

function beam(puzzle: Puzzle, seed: number, steps: number) {
  return runThrough(memberOf(memoryForRun(puzzle, steps), puzzle, seed), steps);
}

test.each(Object.keys(MARGINS))('%s has a weight for every feature and phase', (level) => {
  expect(weightsOf(level).filter(Number.isFinite)).toHaveLength(FEATURE_COUNT * PHASES);
});

test.each([
  ['dense', DENSE],
  ['sparse', SPARSE],
  ['long', puzzles({ letters: 'AEZ', longest: 22, side: 20, words: 20 })],
])('%s lists give a valid grid with the stated score', (_, lists) => {
  fc.assert(
    fc.property(atLevels(Object.keys(MARGINS), lists), fc.nat(), (puzzle, seed) =>
      expectValid(puzzle, beam(puzzle, seed, 300)),
    ),
    { seed: 2, numRuns: 30 },
  );
});

test('selection drops twins, marks down near copies, and keeps the order', () => {
  const candidates = [
    { key: 50, hash: 1, niche: 1, future: 1 },
    { key: 98, hash: 2, niche: 2, future: 2 },
    { key: 99, hash: 3, niche: 3, future: 3 },
    { key: 100, hash: 4, niche: 3, future: 4 },
    { key: 100, hash: 4, niche: 3, future: 4 },
    { key: 99, hash: 5, niche: 5, future: 4 },
  ];
  const records = new Int32Array(candidates.length * record.CHILD_FIELDS);
  candidates.forEach(({ key, hash, niche, future }, k) => {
    new Float32Array(records.buffer)[k * record.CHILD_FIELDS + record.CHILD_KEY] = key;
    records.set([hash, niche, future], k * record.CHILD_FIELDS + record.CHILD_HASH);
  });
  const selection = new Selection(records, candidates.length, { nicheCharge: 6, futureCharge: 3 });
  selection.select(0, candidates.length, 2);
  expect([selection.kept, selection.cut]).toEqual([2, 98]);
  expect([records[record.CHILD_HASH], records[record.CHILD_FIELDS + record.CHILD_HASH]]).toEqual([2, 4]);
});

test('the seed and the steps decide the grid, and the beam beats the annealer in as many steps', () => {
  expect(beam(PUZZLE, 7, 2000)).toEqual(beam(PUZZLE, 7, 2000));
  expect(beam(PUZZLE, 7, 2000)!.score).toBeGreaterThan(search({ puzzle: PUZZLE, seed: 7 }, 2000)!.score);
});

test.each([2000, 6000, 150_000])('earlier passes take little from one of width %d, though they look costly', (top) => {
  const widths = [BEAM.firstWidth];
  while (widths.at(-1)! < top) {
    const last = widths.at(-1)!;
    widths.push(widthAfter(last, last < BEAM.measuringWidth ? top / 10 : top));
  }
  expect(widths.slice(0, -1).reduce((sum, width) => sum + width)).toBeLessThan(top / 8);
});

test('searches of one team share its stages, and each has valid grids', () => {
  const team = createTeam({ puzzle: PUZZLE }, 4000)!;
  const members = [1, 2].map((seed) => memberOf(team, PUZZLE, seed));
  const { state } = viewCommons(PUZZLE, team);
  members[0].advance(60, 0);
  const stage = state[STATE.stage];
  members[1].advance(10, 0.02);
  expect(state[STATE.stage]).toBeGreaterThan(stage);
  for (const member of members) expectValid(PUZZLE, member.best());
});

test('the last pass keeps its width, though its first stages have few states to cost', () => {
  const commons = viewCommons(PUZZLE, memoryOfWidth(PUZZLE, 100_000));
  const { state } = commons;
  const schedule = new Schedule(commons);
  const widths: number[] = [];
  let progress = 0;
  for (state[STATE.pass] = 1; progress < 0.9 && schedule.beginPass(progress); state[STATE.pass]++) {
    widths.length = 0;
    for (let stage = 0; stage < 100; stage++) {
      widths.push((state[STATE.width] = schedule.widthFrom(stage, progress)));
      state[STATE.stage] = stage;
      state[STATE.stageEffort] = Math.min(widths[stage], stage < 10 ? 100 : Infinity);
      progress += state[STATE.stageEffort] / 1e6;
    }
  }
  const middle = widths.slice(10, 80);
  expect(Math.max(...middle) / Math.min(...middle)).toBeLessThan(1.1);
  expect(progress).toBeCloseTo(1, 1);
});

test('a search goes on alone when a thread died holding the lock', () => {
  const team = createTeam({ puzzle: PUZZLE }, 4000)!;
  const survivor = memberOf(team, PUZZLE, 1);
  survivor.advance(10, 0);
  const before = survivor.bestScore;
  viewCommons(PUZZLE, team).signals[SIGNAL.bucketsLock] = 1;
  disband(team, PUZZLE);
  survivor.advance(2000, 0.1);
  expectValid(PUZZLE, survivor.best());
  expect(survivor.bestScore).toBeGreaterThan(before);
});

test('a state whose debts can be paid in countless ways takes a bounded effort', () => {
  const words = fc.sample(fc.stringMatching(/^[AESTZ]{3,6}$/), { seed: 1, numRuns: 1200 });
  const puzzle: Puzzle = { level: 'EXTREME', rows: 10, columns: 15, words: [...new Set(words)].slice(0, 1000) };
  const { kernel, path, children } = new Expander(puzzle, modelOf('EXTREME')!);
  for (let length = 0; length < 4; length++) {
    const before = kernel.effortSoFar();
    const count = kernel.expand(length, -Infinity, 1);
    expect(kernel.effortSoFar() - before).toBeLessThan(100_000);
    const moves = Array.from({ length: count }, (_, child) => child * record.CHILD_FIELDS + record.CHILD_MOVES);
    path[length] = children[moves.findLast((at) => children[at + 1] === 0)!];
  }
});

function cellsOf({ kernel, words }: Expander, moves: number[], size: Puzzle) {
  const laid = moves.map((move) => [words[wordOfMove(move)], move >> record.WORD_BITS] as const);
  const top = Math.min(...laid.map(([, slot]) => kernel.rowOf(slot >> 1)));
  const left = Math.min(...laid.map(([, slot]) => kernel.columnOf(slot >> 1)));
  return drawWords(kernel, laid, size, top, left);
}

test.each([2, 3, 7])('children that take a long chain of words to pay their debts leave none open (%d)', (seed) => {
  const words = new Set(fc.sample(fc.stringMatching(/^[AESTZ]{2,7}$/), { seed, numRuns: 30 }));
  const puzzle: Puzzle = { level: 'EXTREME', rows: 10, columns: 15, words: [...words] };
  const expander = new Expander(puzzle, modelOf('EXTREME')!);
  let longest = 0;
  for (let walk = 0; walk < 40; walk++) {
    for (let path: number[] = []; path.length < 6;) {
      const children = childrenOf(expander, path).map(({ moves }) => moves.slice(path.length));
      for (const moves of children.filter(({ length }) => length > 4)) {
        expect(judge(puzzle, cellsOf(expander, [...path, ...moves], puzzle)).valid).toBe(true);
        longest = Math.max(longest, moves.length);
      }
      if (children.length === 0) break;
      path = [...path, ...children[(37 * walk + 11) % children.length]];
    }
  }
  expect(longest).toBe(record.MOST_MOVES);
});

test('a start is left to the annealer', () => {
  expect(createTeam({ puzzle: PUZZLE, start: ['CAT'] }, 100)).toBeUndefined();
});
