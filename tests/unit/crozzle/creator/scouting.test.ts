import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Beam } from '../../../../src-shared/crozzle/creator/beam/beam';
import { memoryOfWidth, STATE, viewCommons } from '../../../../src-shared/crozzle/creator/beam/commons';
import { Expander } from '../../../../src-shared/crozzle/creator/beam/expander';
import { modelOf } from '../../../../src-shared/crozzle/creator/beam/model';
import { Scout } from '../../../../src-shared/crozzle/creator/beam/scout';
import { MARGINS } from '../../../../src-shared/crozzle/creator/beam/tuning';
import { rolloutWidthFor, RolloutSchedule } from '../../../../src-shared/crozzle/creator/rollouts';
import { createSearch } from '../../../../src-shared/crozzle/creator/search';
import { createTeam } from '../../../../src-shared/crozzle/creator/team';
import type { Puzzle } from '../../../../src-shared/crozzle/puzzle';
import { atLevels, DENSE, expectValid, sampleAt } from './puzzles';

test('all the scouts of a run take 2 to 4% of it', () => {
  const timetable = new RolloutSchedule();
  const departures = Array.from({ length: 1100 }, (_, k) => k / 1000).filter((progress) => timetable.isDue(progress));
  const parts = departures.map((progress) => (rolloutWidthFor(1e6, progress) / 1e6) * (1 - progress));
  expect(parts.reduce((sum, part) => sum + part)).toBeGreaterThan(0.02);
  expect(parts.reduce((sum, part) => sum + part)).toBeLessThan(0.04);
});

test('a thread that was held up sends one scout, and none once its time is up', () => {
  const timetable = new RolloutSchedule();
  expect([0.85, 0.86, 1].map((progress) => timetable.isDue(progress))).toEqual([true, false, false]);
});

function riseInLastPass(puzzle: Puzzle, seed: number) {
  const steps = 100_000;
  const running = createSearch({ puzzle, seed, team: createTeam({ puzzle }, Infinity) });
  let done = 0;
  const [early, late] = [0.35, 0.9].map((progress) => {
    for (; done < progress * steps; done += 50) running.advance(50, done / steps);
    return running.best();
  });
  expectValid(puzzle, late);
  return late!.score - early!.score;
}

// With some seeds an earlier pass is too lucky for any scout to beat.
test.each(['MAGAZINE', 'HARD'])('at %s the score can rise while the last pass is under way', (level) => {
  expect([1, 2, 3].some((seed) => riseInLastPass(sampleAt(level), seed) > 0)).toBe(true);
});

/** Two threads' parts in one pass of a fixed width, and the first one's scout. */
function teamOf(puzzle: Puzzle, width: number) {
  const model = modelOf(puzzle.rules)!;
  const commons = viewCommons(puzzle, memoryOfWidth(puzzle, width));
  commons.state[STATE.plannedWidth] = width;
  const plan = { beginPass: () => commons.state[STATE.pass] === 1, widthFrom: () => width };
  const expanders = [new Expander(puzzle, model), new Expander(puzzle, model)];
  const beams = expanders.map((expander) => new Beam(expander, commons, plan, model, 1));
  return { expanders, beams, scout: new Scout(puzzle, expanders[0], commons, model) };
}

test('a scout fills the grid that the pass has begun, and the pass does not wait for it', () => {
  const puzzle = sampleAt('MAGAZINE');
  const { expanders, beams, scout } = teamOf(puzzle, 100);
  beams[0].advance(2000, 0);
  const begun = expanders[0].best()!.score;
  beams[0].standAside(0);
  scout.setOut(1);
  beams[1].advance(Infinity, 0);
  expect([beams[1].isOver, scout.beam.isOver]).toEqual([true, false]);
  scout.beam.advance(Infinity, 0);
  const found = expanders[0].best();
  expectValid(puzzle, found);
  expect(found.score).toBeGreaterThan(1.5 * begun);
});

test('a pass and its scouts can take turns with one expander, at any stage', () => {
  const property = fc.property(atLevels(Object.keys(MARGINS), DENSE), (puzzle) => {
    const { expanders, beams, scout } = teamOf(puzzle, 100);
    while (!beams[0].isOver) {
      beams[0].advance(1500, 0);
      beams[0].standAside(0);
      scout.setOut(1);
      scout.beam.advance(Infinity, 0);
      expectValid(puzzle, expanders[0].best());
    }
  });
  fc.assert(property, { seed: 3, numRuns: 8 });
});

test('a narrow pass gets no scout', () => {
  const { beams, scout } = teamOf(sampleAt('MAGAZINE'), 20);
  beams[0].advance(200, 0);
  scout.setOut(1);
  expect(scout.beam.isOver).toBe(true);
});
