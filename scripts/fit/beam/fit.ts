// Fits the beam's weights for one set of rules. Start reading here.
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { modelOf, store, type Model } from '../../../src-shared/crozzle/creator/beam/model';
import type { Fitted, Fitting } from '../fitting';
import { listsFor, randomFrom } from '../lists';
import { calibrate } from './calibration';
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
  /** The targets move with the weights, so a round takes several damped steps. */
  stepsInRound: 8,
  rate: 0.8,
  momentum: 0.3,
};

/** Yields the weights after each round, and after the calibration. */
export function* fitBeam(fitting: Fitting): Generator<Fitted> {
  const { rules, from, isFromZero, rounds, trials, width, seed, binary } = fitting;
  const below = randomFrom(seed);
  const nextList = listsFor(fitting, below);
  const source = modelOf(from);
  const startOf = (fitted: readonly number[]): number[] => fitted.map((weight) => (isFromZero ? 0 : weight));
  let model: Model = {
    ...modelOf(rules),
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
    const { file, contents } = store(rules, model);
    return { lists, file: `beam/weights/${file}`, contents };
  }

  for (let round = 0; round < rounds; round++) {
    // Step 1. Play new lists greedily, with the present weights.
    replayed.splice(0, replayed.length + 1 - FITTING.roundsReplayed);
    replayed.push(Array.from({ length: Math.round(FITTING.firstRound * FITTING.roundGrowth ** round) }, playList));
    const episodes = replayed.flat();

    // Step 2. Regress each state's features on the score that came of it: TD(λ), by Newton steps.
    regression.prepare(episodes.length / lists);
    const velocity = new Float64Array(weights.length);
    for (let step = 0; step < FITTING.stepsInRound; step++) {
      const gradient = new Float64Array(weights.length);
      for (const episode of episodes) addGradient(gradient, episode, weights, FITTING.lambda);
      regression.directionOf(gradient, weights).forEach((direction, k) => {
        weights[k]! += velocity[k] = FITTING.momentum * velocity[k]! + FITTING.rate * direction;
      });
    }

    // Step 3. Regress each word's demand on its traits.
    model = { ...model, weights: Array.from(weights), usualDemand: demandRegression.weights() };
    yield fitted();
  }

  // Step 4. Turn groups of weights towards what a beam scores most with: SPSA.
  model = { ...model, weights: calibrate(model, trials, nextList, below, width) };
  lists += trials;
  yield fitted();
}
