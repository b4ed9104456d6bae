// Greedy play teaches what each feature is worth to greedy play. This turns the weights, a group at a time, towards
// what a beam scores most with: by SPSA, which compares two opposite random turns of all the knobs on each new list.
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';
import { knobsOf, turn } from './knobs';
import { runPasses } from './passes';
import type { Below } from '../lists';

const CALIBRATION = {
  /** A wider pass is hardly less noisy, and far slower. A narrower one would hardly heed the demand. */
  width: 100,
  /** Steps of a knob for each percent that a trial gains. The noise of one trial is about two percent. */
  rate: 0.03,
  /** MAGAZINE's. The spread follows the level's points. */
  usualSpread: 7,
};

/** The knobs wander about their best setting, so the result is their mean over the later half of the trials. */
export function calibrate(
  model: Model,
  trials: number,
  nextList: () => Puzzle,
  below: Below,
  width = CALIBRATION.width,
): number[] {
  const knobs = knobsOf(model.spread / CALIBRATION.usualSpread);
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
      return runPasses(puzzle, { ...model, weights }, trial, width).expander.kernel.scoreOfBest();
    });
    const percent = (100 * (up - down)) / Math.max(1, up + down);
    steps = steps.map((step, k) => step + CALIBRATION.rate * percent * signs[k]!);
    const counted = Math.max(1, trial + 1 - Math.floor(trials / 2));
    mean = mean.map((step, k) => step + (steps[k]! - step) / counted);
  }
  return turn(model.weights, knobs, mean);
}
