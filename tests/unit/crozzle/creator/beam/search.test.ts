import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelOf } from '../../../../../src-shared/crozzle/creator/beam/model';
import { BEAM } from '../../../../../src-shared/crozzle/creator/beam/parameters';
import { Schedule, widthAfter } from '../../../../../src-shared/crozzle/creator/beam/schedule';
import { BeamSearch } from '../../../../../src-shared/crozzle/creator/beam/search';
import {
  memoryForRun,
  memoryOfWidth,
  viewShared,
  type SharedMemory,
} from '../../../../../src-shared/crozzle/creator/beam/shared-memory';
import { createSearch } from '../../../../../src-shared/crozzle/creator/search';
import { createTeam, disband } from '../../../../../src-shared/crozzle/creator/team';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../../../../src-shared/crozzle/rules/levels';
import { atLevels, BEAM_LEVELS, DENSE, expectValid, puzzles, runThrough, sampleAt, search, SPARSE } from '../puzzles';

const WORDS = 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM AT TO ON NO TON NOT ANT TAN LOT KIT ZOO LAZY'.split(' ');
const PUZZLE: Puzzle = { rules: LEVELS.MAGAZINE, rows: 8, columns: 9, words: WORDS };

/** Without the opening, whose grid could hide a fault. */
function memberOf(team: SharedMemory, puzzle: Puzzle, seed: number) {
  return new BeamSearch({ puzzle, seed }, modelOf(puzzle.rules), team);
}

function beam(puzzle: Puzzle, seed: number, steps: number) {
  return runThrough(memberOf(memoryForRun(puzzle, steps), puzzle, seed), steps);
}

test.each([
  ['dense', DENSE],
  ['sparse', SPARSE],
  ['long', puzzles({ letters: 'AEZ', longest: 22, side: 20, words: 20 })],
])('%s lists give a valid grid with the stated score', (_, lists) => {
  fc.assert(
    fc.property(atLevels(BEAM_LEVELS, lists), fc.nat(), (puzzle, seed) => expectValid(puzzle, beam(puzzle, seed, 300))),
    { seed: 2, numRuns: 30 },
  );
});

test('the seed and the steps decide the grid, and the beam beats the annealer in as many steps', () => {
  expect(beam(PUZZLE, 7, 2000)).toEqual(beam(PUZZLE, 7, 2000));
  expect(beam(PUZZLE, 7, 2000)!.score).toBeGreaterThan(search({ puzzle: PUZZLE, seed: 7 }, 2000)!.score);
});

/** Iterations narrower than the measuring one make the top look ten times as costly as it is. */
function ladderTo(top: number, heedsDemand: boolean) {
  const widths = [BEAM.firstWidth];
  while (widths.at(-1)! < top) {
    const last = widths.at(-1)!;
    const isMeasured = widths.length > 1;
    widths.push(widthAfter(last, isMeasured ? top : top / 10, heedsDemand, isMeasured));
  }
  return widths;
}

test.each([2000, 6000, 150_000])(
  'earlier iterations take little from one of width %d, though they look costly',
  (top) => {
    const earlier = ladderTo(top, false).slice(0, -1);
    expect(earlier.reduce((sum, width) => sum + width)).toBeLessThan(top / 8);
  },
);

test.each([2000, 4000, 150_000])('an iteration of width %d that heeds demand follows one a tenth as wide', (top) => {
  expect(ladderTo(top, true).at(-2)).toBe(top / 10);
});

test('a short run does not measure again after a measuring iteration that had to be narrower', () => {
  const shared = viewShared(PUZZLE, memoryOfWidth(PUZZLE, 100_000));
  Object.assign(shared.iteration, { number: 3, plannedWidth: 80, width: 80 });
  shared.costs[0] = 1;
  shared.gauges.effort = 80;
  expect(new Schedule(shared, false).planIteration(0.2)).toBeGreaterThan(300);
});

test('searches of one team share its buckets, and each has valid grids', () => {
  const team = createTeam({ puzzle: PUZZLE }, 4000)!;
  const members = [1, 2].map((seed) => memberOf(team, PUZZLE, seed));
  const { iteration } = viewShared(PUZZLE, team);
  members[0].advance(60, 0);
  const bucket = iteration.bucket;
  members[1].advance(10, 0.02);
  expect(iteration.bucket).toBeGreaterThan(bucket);
  for (const member of members) expectValid(PUZZLE, member.best());
});

test('the last iteration keeps its width, though its first buckets have few states to cost', () => {
  const shared = viewShared(PUZZLE, memoryOfWidth(PUZZLE, 100_000));
  const { iteration, gauges } = shared;
  const schedule = new Schedule(shared, false);
  const widths: number[] = [];
  let progress = 0;
  for (iteration.number = 1; progress < 0.9; iteration.number++) {
    iteration.plannedWidth = schedule.planIteration(progress)!;
    widths.length = 0;
    for (let bucket = 0; bucket < 100; bucket++) {
      widths.push((iteration.width = schedule.widthAt(bucket, progress)));
      iteration.bucket = bucket;
      gauges.effortInBucket = Math.min(widths[bucket], bucket < 10 ? 100 : Infinity);
      progress += gauges.effortInBucket / 1e6;
    }
  }
  const middle = widths.slice(10, 80);
  expect(Math.max(...middle) / Math.min(...middle)).toBeLessThan(1.1);
  expect(progress).toBeCloseTo(1, 1);
});

test('a run goes on alone when a thread died holding the lock', () => {
  const puzzle = sampleAt('MAGAZINE');
  const team = createTeam({ puzzle }, 4000)!;
  const survivor = createSearch({ puzzle, seed: 1, team });
  for (let slice = 0; slice < 6; slice++) survivor.advance(50, 0);
  const before = survivor.bestScore;
  viewShared(puzzle, team).signals.lock('buckets');
  disband(team);
  for (let slice = 1; slice < 10; slice++) survivor.advance(1000, slice / 10);
  expectValid(puzzle, survivor.best());
  expect(survivor.bestScore).toBeGreaterThan(before);
});
