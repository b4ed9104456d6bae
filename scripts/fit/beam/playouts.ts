// Builds crozzles greedily, and records the features of their states, so that each can be valued by what came of it.
import type { Expander, State } from '../../../src-shared/crozzle/creator/beam/expander';
import { fractionFrom, type Below } from '../lists';
import { Examples, type Rivals } from './examples';

/** For each list. More would teach little new, and fewer would leave buckets with nothing to compare. */
const PLAYOUTS = 40;
/** In the model's spreads. The first word varies widely, and later ones among near ties. */
const FIRST_NOISE = 1;
const NOISE = 0.2;
/** In points. Most children are far behind, so the thresholds are lowered only if none is above the first of these. */
const FAR_BEHIND = [16, Infinity];
/** Evaluations rise with the bucket, at a rate that is measured for each stretch of this many. */
const STRETCH = 16;
const FIRST_GUESS = { rise: 3 * STRETCH, buckets: STRETCH };

export const LAST = -1;

/** What the playouts of one list leave to learn from. */
export interface Episode extends Rivals {
  /** By example: its score, and the example that followed it or LAST. */
  readonly scores: number[];
  readonly next: number[];
}

/** The expander must have the kernel that traces features. */
export function playEpisode(expander: Expander, spread: number, below: Below): Episode {
  const episode: Episode = { examples: new Examples(), scores: [], next: [], buckets: [] };
  const player = new GreedyPlayer(expander, below);

  function record({ moves, bucket }: State): number {
    const example = episode.examples.add(expander, moves);
    episode.scores[example] = expander.kernel.scoreOfState();
    (episode.buckets[bucket] ??= []).push(example);
    return example;
  }

  for (let count = 0; count < PLAYOUTS; count++) {
    const examples = player.play(FIRST_NOISE * spread, NOISE * spread).map(record);
    examples.forEach((example, at) => (episode.next[example] = examples[at + 1] ?? LAST));
  }
  return episode;
}

class GreedyPlayer {
  readonly #expander: Expander;
  readonly #below: Below;
  readonly #trends: { rise: number; buckets: number }[] = [];

  constructor(expander: Expander, below: Below) {
    this.#expander = expander;
    this.#below = below;
  }

  /** The states from the first word to the last. Noise, in points, makes each playout go its own way. */
  play(firstNoise: number, noise: number): State[] {
    const states: State[] = [];
    let state: State | undefined = { moves: [], bucket: 0, evaluation: -Infinity };
    while ((state = this.#next(state, states.length === 0 ? firstNoise : noise))) states.push(state);
    return states;
  }

  /** Children lie in different buckets, so each is judged by how far it is above the trend. */
  #next(state: State, noise: number): State | undefined {
    const trend = (this.#trends[Math.floor(state.bucket / STRETCH)] ??= { ...FIRST_GUESS });
    const slope = trend.rise / trend.buckets;
    let best: State | undefined;
    let bestMerit = -Infinity;
    for (const child of this.#childrenOf(state, slope)) {
      const gumbel = -Math.log(-Math.log(fractionFrom(this.#below)));
      const merit = child.evaluation - slope * child.bucket + noise * gumbel;
      if (merit > bestMerit) [best, bestMerit] = [child, merit];
    }
    if (best && state.moves.length > 0) {
      trend.rise += best.evaluation - state.evaluation;
      trend.buckets += best.bucket - state.bucket;
    }
    return best;
  }

  #childrenOf({ moves, evaluation }: State, slope: number): State[] {
    const { thresholds } = this.#expander;
    for (const behind of FAR_BEHIND) {
      for (let ahead = 1; ahead < thresholds.length; ahead++) thresholds[ahead] = evaluation + slope * ahead - behind;
      const children = this.#expander.childrenOf(moves);
      if (children.length > 0) return children;
    }
    return [];
  }
}
