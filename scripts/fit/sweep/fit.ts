// Fits the sweep's weights for one set of rules. Each round sweeps new lists, and takes one damped Newton step.
import { partFor } from '../../../src-shared/crozzle/creator/choose';
import { BACKWARDS, FORWARDS } from '../../../src-shared/crozzle/creator/sweep/schedule';
import { Sweeper } from '../../../src-shared/crozzle/creator/sweep/sweeper';
import { WEIGHT_COUNT } from '../../../src-shared/crozzle/creator/sweep/valuation';
import { modelFor, TABLES } from '../../../src-shared/crozzle/creator/sweep/weights';
import { storeWeights } from '../../../src-shared/crozzle/creator/weight-tables';
import type { Fitted, Fitting } from '../fitting';
import { listsFor, randomFrom } from '../lists';
import { Newton } from './newton';
import { examplesFrom } from './treestrap';

const FITTING = {
  /** A wide beam finds the errors of weights that a narrow one was content with. */
  width: 6000,
  listsInRound: 16,
  /** In points, on each word's value, so that the weights meet more than one choice of words. */
  wordNoise: 2,
  /** It falls to a tenth over the later half of the rounds, which averages out their luck. */
  rate: 0.6,
};

export function* fitSweep(fitting: Fitting): Generator<Fitted> {
  const { rules, from, isFromZero, rounds, seed, width = FITTING.width } = fitting;
  const { file } = modelFor(rules);
  const weights = isFromZero ? new Float32Array(WEIGHT_COUNT) : modelFor(from).weights;
  const below = randomFrom(seed);
  const nextList = listsFor(fitting, below);
  const newton = new Newton(WEIGHT_COUNT);
  for (let round = 1, lists = 0; round <= rounds; round++) {
    while (lists < round * FITTING.listsInRound) {
      const puzzle = nextList();
      if (partFor('sweep', { puzzle })?.share !== 1) continue;
      const sweeper = new Sweeper(puzzle, width, lists++ % 2 === 1 ? BACKWARDS : FORWARDS);
      sweeper.begin(weights, () => FITTING.wordNoise * (below(2001) / 1000 - 1));
      newton.observe(examplesFrom(sweeper, width, below));
    }
    newton.step(weights, FITTING.rate * Math.min(1, 2.1 - (2 * round) / rounds));
    yield { lists, file, contents: storeWeights(TABLES, weights) };
  }
}
