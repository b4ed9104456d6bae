// The two least-squares fits: of the evaluation's weights to what came of each state, and of demand to words' traits.
import { THIRDS } from '../../../src-shared/crozzle/creator/beam/features';
import { PHASES } from '../../../src-shared/crozzle/creator/beam/layout';
import { TRAITS, type Demand, type Trait } from '../../../src-shared/crozzle/creator/beam/prices';
import { factorise, solve } from '../cholesky';
import { addProducts } from '../products';
import type { Rivals } from './examples';
import { LAST, type Episode } from './playouts';

/**
 * Adds the way in which the weights should move, by TD(λ): each state is valued by those that followed it, from the
 * last bucket back to the first. Evaluations compete only within a bucket, so only differences there count.
 * `lambda` is how far a state counts at what came of it, rather than at its evaluation.
 */
export function addGradient(gradient: Float64Array, episode: Episode, weights: Float64Array, lambda: number): void {
  const { examples, scores, next, buckets } = episode;
  /** The final score to expect from each state. */
  const returns = new Float64Array(examples.count);

  for (let bucket = buckets.length - 1; bucket >= 0; bucket--) {
    const states = buckets[bucket] ?? [];
    const evaluations = states.map((example) => scores[example]! + examples.valueOf(example, weights));
    const errors = states.map(
      (example, at) => (next[example] === LAST ? scores[example]! : returns[next[example]!]!) - evaluations[at]!,
    );
    const offset = errors.reduce((sum, error) => sum + error, 0) / errors.length;
    states.forEach((example, at) => {
      returns[example] = evaluations[at]! + offset + lambda * (errors[at]! - offset);
      examples.addTo(gradient, example, errors[at]! - offset);
    });
  }
}

/** In examples' worth: how firmly a weight is held to where it began, and its change to that of the next phase. */
const PULL_TO_START = 800;
const PULL_TO_NEXT_PHASE = 5000;
/** The targets move with the weights, so it takes several damped steps. */
const STEPS = { count: 8, rate: 0.8, momentum: 0.3 };

/** Newton's method: how the features vary together turns a gradient into a step. */
export class Regression {
  readonly #start: readonly number[];
  readonly #size: number;
  readonly #products: Float64Array;
  readonly #factor: Float64Array;

  constructor(start: readonly number[]) {
    const size = start.length;
    this.#start = start;
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#factor = new Float64Array(size * size);
  }

  /** Two states stand for each bucket: the gradient decides where the steps end, and this only how soon. */
  observe({ examples, buckets }: Rivals): void {
    const inputs = new Float64Array(this.#size);
    const weights = [...inputs.keys()];
    buckets.forEach((states) => {
      examples.addTo(inputs.fill(0), states[0]!, 1);
      examples.addTo(inputs, states.at(-1)!, -1);
      const used = weights.filter((weight) => inputs[weight] !== 0);
      const amounts = used.map((weight) => inputs[weight]!);
      addProducts(this.#products, this.#size, used, amounts, (states.length - 1) / 2);
    });
  }

  /** Moves the weights in a few steps. The gradient is of this share of all that was observed. */
  improve(weights: Float64Array, share: number, addGradientTo: (gradient: Float64Array) => void): void {
    this.#prepare(share);
    const velocity = new Float64Array(this.#size);
    for (let step = 0; step < STEPS.count; step++) {
      const gradient = new Float64Array(this.#size);
      addGradientTo(gradient);
      this.#directionOf(gradient, weights).forEach((direction, k) => {
        weights[k]! += velocity[k] = STEPS.momentum * velocity[k]! + STEPS.rate * direction;
      });
    }
  }

  #prepare(share: number): void {
    const [size, factor] = [this.#size, this.#factor];
    for (let k = 0; k < factor.length; k++) factor[k] = share * this.#products[k]!;
    for (let k = 0; k < size; k++) {
      factor[k * size + k]! += PULL_TO_START;
      if (k % PHASES === 0) continue;
      factor[k * size + k]! += PULL_TO_NEXT_PHASE;
      factor[(k - 1) * size + k - 1]! += PULL_TO_NEXT_PHASE;
      factor[k * size + k - 1]! -= PULL_TO_NEXT_PHASE;
    }
    factorise(factor, size);
  }

  /** Overwrites the gradient. */
  #directionOf(gradient: Float64Array, weights: Float64Array): Float64Array {
    const changes = weights.map((weight, k) => weight - this.#start[k]!);
    for (let k = 0; k < this.#size; k++) {
      const pull = k % PHASES === 0 ? 0 : PULL_TO_NEXT_PHASE * (changes[k]! - changes[k - 1]!);
      gradient[k]! -= PULL_TO_START * changes[k]! + pull;
      if (pull !== 0) gradient[k - 1]! += pull;
    }
    solve(this.#factor, gradient);
    return gradient;
  }
}

const TRAIT_COUNT = TRAITS.end - TRAITS.first;
const PLACES = Array.from({ length: TRAIT_COUNT }, (_, place) => place);
/** A word counts by its demand, up to 1, since its price matters only where it is laid. This much is added. */
const LEAST_IMPORTANCE = 0.01;
/** In words' worth: how firmly a weight is held to 0. */
const PULL_TO_ZERO = 3;

export class DemandRegression {
  readonly #products = new Float64Array(TRAIT_COUNT * TRAIT_COUNT);
  readonly #sums = THIRDS.map(() => new Float64Array(TRAIT_COUNT));

  observe(traitsOfWords: readonly (readonly Trait[])[], { amounts }: Demand): void {
    traitsOfWords.forEach((traits, word) => {
      const demands = amounts.subarray(word * THIRDS.length, (word + 1) * THIRDS.length);
      const total = demands.reduce((sum, demand) => sum + demand);
      const importance = Math.min(1, total) + LEAST_IMPORTANCE;
      const inputs = PLACES.map(() => 0);
      for (const [feature, amount] of traits) inputs[feature - TRAITS.first]! += amount;
      addProducts(this.#products, TRAIT_COUNT, PLACES, inputs, importance);
      this.#sums.forEach((sums, third) => {
        inputs.forEach((input, place) => (sums[place]! += importance * input * demands[third]!));
      });
    });
  }

  /** By trait, then by third. */
  weights(): number[] {
    const factor = this.#products.slice();
    for (const place of PLACES) factor[place * TRAIT_COUNT + place]! += PULL_TO_ZERO;
    factorise(factor, TRAIT_COUNT);
    const solutions = this.#sums.map((sums) => sums.slice());
    for (const solution of solutions) solve(factor, solution);
    return PLACES.flatMap((place) => solutions.map((solution) => solution[place]!));
  }
}
