// Builds crozzles greedily, and records the features of their states, so that each can be valued by what came of it.
import type { Expander, State } from '../../../src-shared/crozzle/creator/beam/expander';
import { PHASES } from '../../../src-shared/crozzle/creator/beam/layout';
import { wordOfMove } from '../../../src-shared/crozzle/creator/beam/tree';
import { fractionFrom, type Below } from '../lists';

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
export interface Episode {
  readonly examples: Examples;
  /** By example: its score, and the example that followed it or LAST. */
  readonly scores: number[];
  readonly next: number[];
  /** The examples that were played in each bucket. */
  readonly buckets: number[][];
}

/** The expander must have the kernel that traces features. */
export function playEpisode(expander: Expander, spread: number, below: Below): Episode {
  const episode: Episode = { examples: new Examples(), scores: [], next: [], buckets: [] };
  const player = new GreedyPlayer(expander, below);
  const { kernel, traits } = expander;
  const trace = kernel.beamTrace;

  function record({ moves, bucket }: State): number {
    trace.fill(0);
    expander.evaluate(moves);
    // Without the excess demand: greedy play finds far less in that than a beam does, so only calibration turns it.
    for (const move of moves) for (const trait of traits[wordOfMove(move)]!) trace[trait[0]]! += trait[1];
    // The trace's last cell is for no feature.
    const example = episode.examples.add(trace.subarray(0, -1), kernel.fullnessOfState());
    episode.scores[example] = kernel.scoreOfState();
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

/** Sets of features, packed end to end: there are millions, and each is summed many times. */
class Examples {
  count = 0;
  #starts: number[] = [0];
  /** How far each example lies between its two phases. */
  #later: number[] = [];
  /** The weight of each feature in the earlier of those phases. */
  #weightAt = new Uint16Array(1 << 16);
  #amounts = new Float32Array(1 << 16);

  /** Takes the features that the kernel traced, and returns the example's number. */
  add(trace: Float32Array, fullness: number): number {
    const phase = Math.min(PHASES - 2, Math.floor(fullness * (PHASES - 1)));
    let at = this.#starts[this.count]!;
    if (at + trace.length > this.#amounts.length) this.#grow();
    for (let feature = 0; feature < trace.length; feature++) {
      if (trace[feature] === 0) continue;
      this.#weightAt[at] = feature * PHASES + phase;
      this.#amounts[at++] = trace[feature]!;
    }
    this.#starts.push(at);
    this.#later.push(fullness * (PHASES - 1) - phase);
    return this.count++;
  }

  valueOf(example: number, weights: Float64Array): number {
    const [weightAt, amounts, later] = [this.#weightAt, this.#amounts, this.#later[example]!];
    let [early, late] = [0, 0];
    for (let at = this.#starts[example]!, end = this.#starts[example + 1]!; at < end; at++) {
      early += amounts[at]! * weights[weightAt[at]!]!;
      late += amounts[at]! * weights[weightAt[at]! + 1]!;
    }
    return early * (1 - later) + late * later;
  }

  /** Adds the example's features, times `factor`, to a vector that is laid out as the weights are. */
  addTo(vector: Float64Array, example: number, factor: number): void {
    const [weightAt, amounts, late] = [this.#weightAt, this.#amounts, factor * this.#later[example]!];
    for (let at = this.#starts[example]!, end = this.#starts[example + 1]!; at < end; at++) {
      vector[weightAt[at]!]! += amounts[at]! * (factor - late);
      vector[weightAt[at]! + 1]! += amounts[at]! * late;
    }
  }

  #grow(): void {
    const [weightAt, amounts] = [this.#weightAt, this.#amounts];
    (this.#weightAt = new Uint16Array(Math.ceil(1.5 * weightAt.length))).set(weightAt);
    (this.#amounts = new Float32Array(this.#weightAt.length)).set(amounts);
  }
}
