// Fits the beam's weights for one level. In each round it plays new lists with the present weights, and learns from
// all recent ones. Then it calibrates them on a beam.
import { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { modelFrom } from '../../../src-shared/crozzle/creator/beam/model';
import { MARGINS } from '../../../src-shared/crozzle/creator/beam/tuning';
import type { Fitted, Fitting } from '../fitting';
import { addGradient } from './backup';
import { calibrate } from './calibration';
import { Recorder, type Episode } from './episode';
import { listsFor, randomFrom } from '../lists';
import { runPasses } from './passes';
import { Playouts } from './playout';
import { Regression } from './regression';
import { UsualDemand } from './usual-demand';

const FITTING = {
  /** For each list. More would teach little new, and fewer would leave stages with nothing to compare. */
  playouts: 40,
  /** Of the pass that finds a list's demand. */
  demandWidth: 100,
  /** In spreads, which follow the level's points. The first word varies widely, and later ones among near ties. */
  firstNoise: 1,
  noise: 0.2,
  /** λ. Nearer 1 the luck of a playout drowns the signal, and nearer 0 slow effects such as wasted space are missed. */
  hindsight: 0.85,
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

/** A playout takes single steps by their true keys, so it goes without what only suits a beam. */
const WITHOUT_SHORTCUTS = {
  freshBonus: 0,
};

/** Yields the weights after each round, and after the calibration. */
export function* fitBeam(fitting: Fitting): Generator<Fitted> {
  const { level, rounds, trials, width, seed, binary, ...start } = fitting;
  const margins = MARGINS[level];
  if (!margins) throw new Error(`The beam has no margins for ${level}.`);
  const { spread } = margins;
  const below = randomFrom(seed);
  const nextList = listsFor(fitting, below);
  let model = modelFrom(margins, start.weights);
  const weights = Float64Array.from(model.weights);
  const usualDemand = new UsualDemand();
  const regression = new Regression(weights.length);
  const replayed: Episode[][] = [];
  let lists = 0;

  const playList = (): Episode => {
    const puzzle = nextList();
    const { demand } = runPasses(puzzle, model, seed, FITTING.demandWidth);
    const expander = new Expander(puzzle, { ...model, ...WITHOUT_SHORTCUTS }, binary);
    if (model.heedsDemand) expander.priceWords(() => 0, demand);
    usualDemand.observe(expander.traits, demand);
    const playouts = new Playouts(expander, below);
    const recorder = new Recorder(expander);
    for (let count = 0; count < FITTING.playouts; count++) {
      recorder.addPlayout(playouts.play(FITTING.firstNoise * spread, FITTING.noise * spread));
    }
    const { episode } = recorder;
    regression.observe(episode);
    lists++;
    return episode;
  };

  for (let round = 0; round < rounds; round++) {
    replayed.splice(0, replayed.length + 1 - FITTING.roundsReplayed);
    replayed.push(Array.from({ length: Math.round(FITTING.firstRound * FITTING.roundGrowth ** round) }, playList));
    const episodes = replayed.flat();
    regression.prepare(episodes.length / lists);
    const velocity = new Float64Array(weights.length);
    for (let step = 0; step < FITTING.stepsInRound; step++) {
      const gradient = new Float64Array(weights.length);
      for (const episode of episodes) addGradient(gradient, episode, weights, FITTING.hindsight);
      regression
        .directionOf(
          gradient,
          weights.map((weight, k) => weight - start.weights[k]!),
        )
        .forEach((direction, k) => {
          weights[k]! += velocity[k] = FITTING.momentum * velocity[k]! + FITTING.rate * direction;
        });
    }
    model = { ...model, weights: Array.from(weights), usualDemand: usualDemand.weights() };
    yield { lists, weights: [...model.weights, ...model.usualDemand] };
  }
  const calibrated = calibrate(model, trials, nextList, below, width);
  yield { lists: lists + trials, weights: [...calibrated, ...model.usualDemand] };
}
