// Fits the beam's weights for one set of rules. Start reading here.
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { modelOf, store, type Model } from '../../../src-shared/crozzle/creator/beam/model';
import { inUnitsOf } from '../../../src-shared/crozzle/creator/units';
import type { Puzzle } from '../../../src-shared/crozzle/puzzle';
import type { Fitted, Fitting } from '../fitting';
import { listsFor, randomFrom } from '../lists';
import { calibrate } from './calibration';
import { imitate } from './imitation';
import { watchBeam } from './lessons';
import { playEpisode, type Episode } from './playouts';
import { addGradient, DemandRegression, Regression } from './regression';
import { runBeam } from './run-beam';

const FITTING = {
  /** Of the iteration that finds a list's demand. */
  demandWidth: 100,
  /** λ. Nearer 1 the luck of a playout drowns the signal, and nearer 0 slow effects such as wasted space are missed. */
  lambda: 0.85,
  /** Each round has more lists than the last, since better weights need more evidence to improve on. */
  firstRound: 100,
  roundGrowth: 1.5,
  /** Older rounds show a way of playing that no longer holds. */
  roundsReplayed: 3,
};

/** Yields the weights after each round, and after each of the last two steps. */
export function* fitBeam(fitting: Fitting): Generator<Fitted> {
  const { rules, from, isFromZero, isLarge, rounds, trials, lessons, width, seed, binary } = fitting;
  const below = randomFrom(seed);
  const generate = listsFor(fitting, below);
  const nextList = (): Puzzle => inUnitsOf(model.fittedFor, generate());
  const source = modelOf(from, isLarge);
  const startOf = (fitted: readonly number[]): number[] => fitted.map((weight) => (isFromZero ? 0 : weight));
  let model: Model = {
    ...modelOf(rules, isLarge),
    weights: startOf(source.weights),
    usualDemand: startOf(source.usualDemand),
  };
  const weights = Float64Array.from(model.weights);
  const regression = new Regression(model.weights);
  const demandRegression = new DemandRegression();
  const replayed: Episode[][] = [];
  let lists = 0;

  function playList(): Episode {
    const puzzle = nextList();
    const { demand } = runBeam(puzzle, model, seed, FITTING.demandWidth);
    // A playout takes single steps by their true evaluations, so it goes without the bonus that only suits a beam.
    const expander = new Expander(puzzle, { ...model, freshnessBonus: 0 }, [], binary);
    if (model.heedsDemand) expander.priceWords(demand);
    const episode = playEpisode(expander, model.spread, below);
    demandRegression.observe(expander.traits, demand);
    regression.observe(episode);
    lists++;
    return episode;
  }

  function fitted(): Fitted {
    const { file, contents } = store(rules, model, isLarge);
    return { lists, file: `beam/weights/${file}`, contents };
  }

  for (let round = 0; round < rounds; round++) {
    // Step 1. Play new lists greedily, with the present weights.
    replayed.splice(0, replayed.length + 1 - FITTING.roundsReplayed);
    replayed.push(Array.from({ length: Math.round(FITTING.firstRound * FITTING.roundGrowth ** round) }, playList));
    const episodes = replayed.flat();

    // Step 2. Regress each state's features on the score that came of it: TD(λ), by Newton steps.
    regression.improve(weights, episodes.length / lists, (gradient) => {
      for (const episode of episodes) addGradient(gradient, episode, weights, FITTING.lambda);
    });

    // Step 3. Regress each word's demand on its traits.
    model = { ...model, weights: Array.from(weights), usualDemand: demandRegression.weights() };
    yield fitted();
  }

  // Step 4. Turn groups of weights towards what a beam scores most with: SPSA.
  model = { ...model, weights: calibrate(model, trials, nextList, below, width) };
  lists += trials;
  yield fitted();

  // Step 5. Watch a wide beam, and raise the states that led to its best grids above their rivals.
  if (lessons === 0) return;
  const watched = Array.from({ length: lessons }, () => watchBeam(nextList(), model, below, binary, width));
  model = { ...model, weights: imitate(model, watched) };
  lists += lessons;
  yield fitted();
}
