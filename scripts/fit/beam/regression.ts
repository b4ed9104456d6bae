// Newton's method for least squares: how the features vary together turns a gradient into a step.
import { PHASES } from '../../../src-shared/crozzle/creator/beam/features';
import { factorise, solve } from '../cholesky';
import { addProducts } from '../products';
import type { Episode } from './episode';

/** In examples' worth: how firmly a weight is held to where it began, and its change to that of the next phase. */
const PULL_TO_START = 800;
const PULL_TO_NEXT_PHASE = 5000;

export class Regression {
  readonly #size: number;
  readonly #products: Float64Array;
  readonly #factor: Float64Array;

  constructor(size: number) {
    this.#size = size;
    this.#products = new Float64Array(size * size);
    this.#factor = new Float64Array(size * size);
  }

  /** The first and last state of a stage stand for all: the gradient decides where the steps end, and this only how soon. */
  observe({ examples, stages }: Episode): void {
    const inputs = new Float64Array(this.#size);
    const weights = [...inputs.keys()];
    stages.forEach((states) => {
      examples.addTo(inputs.fill(0), states[0]!, 1);
      examples.addTo(inputs, states.at(-1)!, -1);
      const used = weights.filter((weight) => inputs[weight] !== 0);
      const amounts = used.map((weight) => inputs[weight]!);
      addProducts(this.#products, this.#size, used, amounts, (states.length - 1) / 2);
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
}
