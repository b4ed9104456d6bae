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
import { USUAL_DEMAND_WEIGHTS } from '../../../../src-shared/crozzle/creator/beam/demand';
import { FEATURE_COUNT, PHASES } from '../../../../src-shared/crozzle/creator/beam/features';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import * as record from '../../../../src-shared/crozzle/creator/beam/records';
import { Schedule, widthAfter } from '../../../../src-shared/crozzle/creator/beam/schedule';
import { Selection } from '../../../../src-shared/crozzle/creator/beam/selection';
import { BEAM, MARGINS } from '../../../../src-shared/crozzle/creator/beam/tuning';
import { createTeam, disband } from '../../../../src-shared/crozzle/creator/team';
import { weightsOf } from '../../../../src-shared/crozzle/creator/weights';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { atLevels, DENSE, expectValid, puzzles, runThrough, search, SPARSE } from './puzzles';

const WORDS = 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT ZOO LAZY'.split(' ');
const PUZZLE: Puzzle = { rules: LEVELS.MAGAZINE, rows: 8, columns: 9, words: WORDS };

/** Without the opening, whose grid could hide a fault. */
function memberOf(team: CommonMemory, puzzle: Puzzle, seed: number) {
  return new BeamSearch({ puzzle, seed }, modelOf(puzzle.rules)!, team);
}

function beam(puzzle: Puzzle, seed: number, steps: number) {
  return runThrough(memberOf(memoryForRun(puzzle, steps), puzzle, seed), steps);
}

test.each(Object.keys(MARGINS))('%s has a weight for every feature and phase, and for the usual demand', (level) => {
  expect(weightsOf(LEVELS[level]).filter(Number.isFinite)).toHaveLength(FEATURE_COUNT * PHASES + USUAL_DEMAND_WEIGHTS);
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
    { key: 50, hash: 1, niche: 1 },
    { key: 98, hash: 2, niche: 2 },
    { key: 99, hash: 3, niche: 3 },
    { key: 100, hash: 4, niche: 3 },
    { key: 100, hash: 4, niche: 3 },
  ];
  const records = new Int32Array(candidates.length * record.CHILD_FIELDS);
  candidates.forEach(({ key, hash, niche }, k) => {
    new Float32Array(records.buffer)[k * record.CHILD_FIELDS + record.CHILD_KEY] = key;
    records.set([hash, niche], k * record.CHILD_FIELDS + record.CHILD_HASH);
  });
  const selection = new Selection(records, candidates.length, { nicheCharge: 6 });
  selection.select(0, candidates.length, 2);
  expect([selection.kept, selection.cut]).toEqual([2, 98]);
  expect([records[record.CHILD_HASH], records[record.CHILD_FIELDS + record.CHILD_HASH]]).toEqual([2, 4]);
});

test('the seed and the steps decide the grid, and the beam beats the annealer in as many steps', () => {
  expect(beam(PUZZLE, 7, 2000)).toEqual(beam(PUZZLE, 7, 2000));
  expect(beam(PUZZLE, 7, 2000)!.score).toBeGreaterThan(search({ puzzle: PUZZLE, seed: 7 }, 2000)!.score);
});

/** Passes narrower than the measuring one make the top look ten times as costly as it is. */
function ladderTo(top: number, heedsDemand: boolean) {
  const widths = [BEAM.firstWidth];
  while (widths.at(-1)! < top) {
    const last = widths.at(-1)!;
    widths.push(widthAfter(last, last < BEAM.measuringWidth ? top / 10 : top, heedsDemand));
  }
  return widths;
}

test.each([2000, 6000, 150_000])('earlier passes take little from one of width %d, though they look costly', (top) => {
  const earlier = ladderTo(top, false).slice(0, -1);
  expect(earlier.reduce((sum, width) => sum + width)).toBeLessThan(top / 8);
});

test.each([2000, 4000, 150_000])('a pass of width %d that heeds demand follows one a tenth as wide', (top) => {
  expect(ladderTo(top, true).at(-2)).toBe(top / 10);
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
  const schedule = new Schedule(commons, false);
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

test('a start is left to the annealer', () => {
  expect(createTeam({ puzzle: PUZZLE, start: ['CAT'] }, 100)).toBeUndefined();
});
