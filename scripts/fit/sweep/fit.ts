// Fits the sweep's weights for one level. Each round sweeps new lists, and takes one damped Newton step.
import { serves } from '../../../src-shared/crozzle/creator/sweep/serves';
import { BACKWARDS, FORWARDS } from '../../../src-shared/crozzle/creator/sweep/course';
import { Sweeper } from '../../../src-shared/crozzle/creator/sweep/sweeper';
import { weightsOf } from '../../../src-shared/crozzle/creator/weights';
import stored from '../../../src-shared/crozzle/creator/weights.json';
import { LEVELS } from '../../../src-shared/crozzle/rules/levels';
import type { Fitted, Fitting } from '../fitting';
import { listsFor, randomFrom } from '../lists';
import { learnFrom } from './lessons';
import { Newton } from './newton';

const FITTING = {
  /** A wide beam finds the errors of weights that a narrow one was content with. */
  width: 6000,
  listsInRound: 16,
  /** In points, so that the weights meet more than one choice of words. */
  priceNoise: 2,
  /** It falls to a tenth over the later half of the rounds, which averages out their luck. */
  rate: 0.6,
};

export function* fitSweep(fitting: Fitting): Generator<Fitted> {
  const { level, from, isFromZero, rounds, seed, width = FITTING.width } = fitting;
  const below = randomFrom(seed);
  const nextList = listsFor(fitting, below);
  const weights = Float32Array.from(weightsOf(LEVELS[from]), (weight) => (isFromZero ? 0 : weight));
  const newton = new Newton(weights.length);
  for (let round = 1, lists = 0; round <= rounds; round++) {
    while (lists < round * FITTING.listsInRound) {
      const puzzle = nextList();
      if (!serves(puzzle)) continue;
      const sweeper = new Sweeper(puzzle, width, lists++ % 2 === 1 ? BACKWARDS : FORWARDS);
      sweeper.begin(weights, () => FITTING.priceNoise * (below(2001) / 1000 - 1));
      newton.observe(learnFrom(sweeper, width, below));
    }
    newton.step(weights, FITTING.rate * Math.min(1, 2.1 - (2 * round) / rounds));
    const rounded = Array.from(weights, (weight) => Number(weight.toFixed(2)));
    yield { lists, file: 'weights.json', contents: { ...stored, [level]: rounded } };
  }
}
