import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Expander } from '../../../../../src-shared/crozzle/creator/beam/expander';
import { modelOf } from '../../../../../src-shared/crozzle/creator/beam/model';
import { Rollout } from '../../../../../src-shared/crozzle/creator/beam/rollout';
import { Beam } from '../../../../../src-shared/crozzle/creator/beam/search';
import { memoryOfWidth, viewShared } from '../../../../../src-shared/crozzle/creator/beam/shared-memory';
import type { Puzzle } from '../../../../../src-shared/crozzle/puzzle';
import { atLevels, BEAM_LEVELS, DENSE, expectValid, sampleAt } from '../puzzles';

/** Two threads' parts in one iteration of a fixed width, and the first one's rollout. */
function teamOf(puzzle: Puzzle, width: number) {
  const model = modelOf(puzzle.rules);
  const shared = viewShared(puzzle, memoryOfWidth(puzzle, width));
  const plan = { planIteration: () => (shared.iteration.number === 1 ? width : undefined), widthAt: () => width };
  const expanders = [new Expander(puzzle, model), new Expander(puzzle, model)];
  const beams = expanders.map((expander) => new Beam(expander, shared, plan, model, 1));
  const rollout = new Rollout(puzzle, shared, model);
  return { expanders, beams, rollout, ahead: new Beam(expanders[0], rollout.own, rollout, model, 0) };
}

test('a rollout fills the grid that the iteration has begun, and the iteration does not wait for it', () => {
  const puzzle = sampleAt('MAGAZINE');
  const { expanders, beams, rollout, ahead } = teamOf(puzzle, 100);
  beams[0].advance(2000, 0);
  const begun = expanders[0].best()!.score;
  beams[0].standAside(0);
  rollout.begin(1);
  beams[1].advance(Infinity, 0);
  expect([beams[1].isOver, ahead.isOver]).toEqual([true, false]);
  ahead.advance(Infinity, 0);
  const found = expanders[0].best();
  expectValid(puzzle, found);
  expect(found.score).toBeGreaterThan(1.5 * begun);
});

test('an iteration and its rollouts can take turns with one expander, at any bucket', () => {
  const property = fc.property(atLevels(BEAM_LEVELS, DENSE), (puzzle) => {
    const { expanders, beams, rollout, ahead } = teamOf(puzzle, 100);
    while (!beams[0].isOver) {
      beams[0].advance(1500, 0);
      beams[0].standAside(0);
      rollout.begin(1);
      ahead.advance(Infinity, 0);
      expectValid(puzzle, expanders[0].best());
    }
  });
  fc.assert(property, { seed: 3, numRuns: 8 });
});

test('a narrow iteration gets no rollout', () => {
  const { beams, rollout, ahead } = teamOf(sampleAt('MAGAZINE'), 20);
  beams[0].advance(200, 0);
  rollout.begin(1);
  expect(ahead.isOver).toBe(true);
});
