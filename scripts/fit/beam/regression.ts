// Newton's method for least squares: how the features vary together turns a gradient into a step.
import { PHASES } from '../../../src-shared/crozzle/creator/beam/features';
import { factorise, solve } from '../cholesky';
import type { Episode } from './episode';

/** In examples' worth: how firmly a weight is held to where it began, and its change to that of the next phase. */
const PULL_TO_START = 800;
const PULL_TO_NEXT_PHASE = 5000;

export class Regression {
  readonly #size: number;
  readonly #products: Float64Array;
  readonly #factor: Float64Array;
  readonly #inputs: Float64Array;
  readonly #used: Int32Array;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#factor = new Float64Array(size * size);
    this.#inputs = new Float64Array(size);
    this.#used = new Int32Array(size);
  }

  /** The first and last state of a stage stand for all: the gradient decides where the steps end, and this only how soon. */
  observe({ examples, stages }: Episode): void {
    stages.forEach((states) => {
      examples.addTo(this.#inputs, states[0]!, 1);
      examples.addTo(this.#inputs, states.at(-1)!, -1);
      this.#addProducts((states.length - 1) / 2);
    });
  }

  /** Gets ready for steps on this share of all that was observed. */
  prepare(share: number): void {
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
  directionOf(gradient: Float64Array, changes: Float64Array): Float64Array {
    for (let k = 0; k < this.#size; k++) {
      const pull = k % PHASES === 0 ? 0 : PULL_TO_NEXT_PHASE * (changes[k]! - changes[k - 1]!);
      gradient[k]! -= PULL_TO_START * changes[k]! + pull;
      if (pull !== 0) gradient[k - 1]! += pull;
    }
    solve(this.#factor, gradient);
    return gradient;
  }

  #addProducts(weight: number): void {
    const [inputs, used, products] = [this.#inputs, this.#used, this.#products];
    let count = 0;
    for (let k = 0; k < inputs.length; k++) if (inputs[k] !== 0) used[count++] = k;
    for (let i = 0; i < count; i++) {
      const [row, amount] = [used[i]! * this.#size, weight * inputs[used[i]!]!];
      for (let j = 0; j <= i; j++) products[row + used[j]!]! += amount * inputs[used[j]!]!;
    }
    inputs.fill(0);
  }
}
