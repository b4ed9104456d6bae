// Greedy play teaches what each feature is worth to greedy play. This turns the weights, a group at a time, towards
// what a beam scores most with: by SPSA, which compares two opposite random turns of all the knobs on each new list.
import { Beam } from '../../../src-shared/crozzle/creator/beam/beam';
import { memoryOfWidth, STATE, viewCommons } from '../../../src-shared/crozzle/creator/beam/commons';
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import type { Plan } from '../../../src-shared/crozzle/creator/beam/stages';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';
import { knobsOf, turn } from './knobs';
import type { Below } from '../lists';

const CALIBRATION = {
  /** A wider pass is hardly less noisy, and far slower. */
  width: 24,
  /** A pass that is so many times narrower comes first, only to set the floors. */
  passGrowth: 12,
  /** Steps of a knob for each percent that a trial gains. The noise of one trial is about two percent. */
  rate: 0.03,
  /** MAGAZINE's. The charge follows the level's points. */
  usualNicheCharge: 6,
};

function beamScore(puzzle: Puzzle, model: Model, seed: number, lastWidth: number): number {
  const widths = [Math.ceil(lastWidth / CALIBRATION.passGrowth), lastWidth];
  const commons = viewCommons(puzzle, memoryOfWidth(puzzle, lastWidth));
  const { state } = commons;
  const plan: Plan = {
    beginPass() {
      const width = widths[state[STATE.pass]! - 1];
      if (width === undefined) return false;
      state[STATE.plannedWidth] = width;
      return true;
    },
    widthFrom: () => state[STATE.plannedWidth]!,
  };
  const expander = new Expander(puzzle, model);
  new Beam(expander, commons, plan, model, seed).advance(Infinity, 0);
  return expander.kernel.scoreOfBest();
}

/** The knobs wander about their best setting, so the result is their mean over the later half of the trials. */
export function calibrate(
  model: Model,
  trials: number,
  nextList: () => Puzzle,
  below: Below,
  width = CALIBRATION.width,
): number[] {
  const knobs = knobsOf(model.nicheCharge / CALIBRATION.usualNicheCharge);
  let steps = knobs.map(() => 0);
  let mean = steps;
  for (let trial = 0; trial < trials; trial++) {
    const puzzle = nextList();
    const signs = knobs.map(() => 2 * below(2) - 1);
    const [up = 0, down = 0] = [1, -1].map((way) => {
      const weights = turn(
        model.weights,
        knobs,
        steps.map((step, k) => step + way * signs[k]!),
      );
      return beamScore(puzzle, { ...model, weights }, trial, width);
    });
    const percent = (100 * (up - down)) / Math.max(1, up + down);
    steps = steps.map((step, k) => step + CALIBRATION.rate * percent * signs[k]!);
    const counted = Math.max(1, trial + 1 - Math.floor(trials / 2));
    mean = mean.map((step, k) => step + (steps[k]! - step) / counted);
  }
  return turn(model.weights, knobs, mean);
}
