// Greedy play teaches what each feature is worth to greedy play. This turns the weights, a group at a time, towards
// what a beam scores most with: by SPSA, which compares two opposite random turns of all the knobs on each new list.
import {
  BOX_FEATURES,
  featureOf,
  FEATURES,
  GAP_FEATURES,
  LETTER_CLASSES,
  LETTER_FEATURES,
  rangeOf,
  RUN_FEATURES,
  WORD_FEATURES,
} from '../../../src-shared/crozzle/creator/beam/features';
import { PHASES } from '../../../src-shared/crozzle/creator/beam/layout';
import type { Model } from '../../../src-shared/crozzle/creator/beam/model';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';
import type { Below } from '../lists';
import { runBeam } from './run-beam';

const CALIBRATION = {
  /** A wider beam is hardly less noisy, and far slower. A narrower one would hardly heed the demand. */
  width: 100,
  /** Steps of a knob for each percent that a trial gains. The noise of one trial is about two percent. */
  rate: 0.03,
  /** The knobs' points are for a model of this spread. */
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
      return runBeam(puzzle, { ...model, weights }, trial, width).expander.kernel.scoreOfBest();
    });
    const percent = (100 * (up - down)) / Math.max(1, up + down);
    steps = steps.map((step, k) => step + CALIBRATION.rate * percent * signs[k]!);
    const counted = Math.max(1, trial + 1 - Math.floor(trials / 2));
    mean = mean.map((step, k) => step + (steps[k]! - step) / counted);
  }
  return turn(model.weights, knobs, mean);
}

/** One way to turn the weights: the change for one step, at the weight of this feature and phase. */
type Knob = (feature: number, fullness: number, weight: number) => number;

type Over = (fullness: number) => number;
const always: Over = () => 1;
const early: Over = (fullness) => 1 - fullness;
const late: Over = (fullness) => fullness;
const untilFull: Over = (fullness) => Number(fullness < 1);

function scaling(group: Parameters<typeof rangeOf>[0], part: number, over: Over = always): Knob {
  const { first, end } = rangeOf(group);
  return (feature, fullness, weight) => (feature >= first && feature < end ? part * weight * over(fullness) : 0);
}

/** Each step is about as large as a beam can just notice. `unit` scales the points that are added. */
function knobsOf(unit: number): Knob[] {
  function adding(first: number, points: readonly number[], over: Over = always): Knob {
    return (feature, fullness) => (points[feature - first] ?? 0) * unit * over(fullness);
  }
  const { letterByFits, letterByDemand, adjacentLetters, wordByLength, excessDemand } = FEATURES;
  const forAnyFits = (...byClass: number[]): number[] =>
    byClass.flatMap((points) => letterByFits.fits.map(() => points));
  const richest = LETTER_CLASSES.length - 2;
  const byShortestFit = [1, 0.6, 0.3, 0, -0.3, -0.6, -0.6, -0.6];
  const forAnyLength = wordByLength.letters.map(() => 1.5);
  return [
    scaling(LETTER_FEATURES, 0.15, early),
    scaling(LETTER_FEATURES, 0.15, late),
    scaling(GAP_FEATURES, 0.15),
    scaling({ ...RUN_FEATURES, ...BOX_FEATURES }, 0.2, early),
    scaling({ ...RUN_FEATURES, ...BOX_FEATURES }, 0.2, late),
    scaling(WORD_FEATURES, 0.2),
    scaling({ letterByDemand }, 0.5),
    scaling({ excessDemand }, 0.4),
    adding(featureOf('letterByFits', richest), forAnyFits(1.5, 3)),
    adding(featureOf('boxArea'), [0.2], early),
    adding(featureOf('wordByLength'), [4, 3, 2, 1], early),
    adding(featureOf('wordLetter', richest), [2, 4], early),
    adding(featureOf('wordByDensityRank'), [3.5, 3, 2.5, 2, 1.5, 1, 0.5], early),
    adding(featureOf('loneWord'), [3]),
    scaling(RUN_FEATURES, 0.3),
    scaling({ adjacentLetters }, 0.35),
    adding(featureOf('letterByFits'), forAnyFits(0.6, 0.6, 0.6, 0.6)),
    adding(featureOf('letterByShortestFit'), [...byShortestFit, ...byShortestFit.map((points) => 2 * points)]),
    adding(featureOf('wordByLength'), forAnyLength, untilFull),
    adding(featureOf('wordLetter', richest - 2), [0.6, 1.2], untilFull),
  ];
}

function turn(weights: readonly number[], knobs: readonly Knob[], steps: readonly number[]): number[] {
  return weights.map((weight, k) => {
    const [feature, fullness] = [Math.floor(k / PHASES), (k % PHASES) / (PHASES - 1)];
    return knobs.reduce((sum, knob, number) => sum + steps[number]! * knob(feature, fullness, weight), weight);
  });
}
