// Ridge regression on examples, by Newton steps. The Hessian, which is the sum of the products of each example's
// amounts, is remembered from round to round.
import { factorise, solve } from '../cholesky';
import { addProducts } from '../products';
import type { Example } from './treestrap';

/** The part of the earlier rounds' products that counts in the next. */
const MEMORY = 0.7;
/** One example in so many tells the products well enough: they decide how soon the steps end, not where. */
const STRIDE = 4;
/** In examples' worth: how firmly a weight is held to where it is, and the least evidence on which it moves. */
const RIDGE = 150;
const LEAST_EVIDENCE = 3;

export class Newton {
  readonly #size: number;
  readonly #gradient: Float64Array;
  readonly #products: Float64Array;
  #roundsRemembered = 1;

  constructor(size: number) {
    this.#size = size;
    this.#gradient = new Float64Array(size);
    this.#products = new Float64Array(size * size);
  }

  observe(examples: readonly Example[]): void {
    examples.forEach(({ indices, amounts, error }, number) => {
      indices.forEach((index, k) => (this.#gradient[index]! += amounts[k]! * error));
      if (number % STRIDE === 0) addProducts(this.#products, this.#size, indices, amounts, STRIDE);
    });
  }

  /** Ends a round. Most threes of shapes cannot occur, and are left out. */
  step(weights: Float32Array, rate: number): void {
    const productOf = (row: number, column: number): number =>
      this.#products[row * this.#size + column]! / this.#roundsRemembered;
    const seen = [...weights.keys()].filter((weight) => productOf(weight, weight) > LEAST_EVIDENCE);
    const matrix = new Float64Array(seen.length ** 2);
    seen.forEach((row, at) => {
      for (let k = 0; k <= at; k++) matrix[at * seen.length + k] = productOf(row, seen[k]!) + (k === at ? RIDGE : 0);
    });
    const direction = Float64Array.from(seen, (weight) => this.#gradient[weight]!);
    factorise(matrix, seen.length);
    solve(matrix, direction);
    seen.forEach((weight, k) => (weights[weight]! += rate * direction[k]!));
    this.#gradient.fill(0);
    for (let k = 0; k < this.#products.length; k++) this.#products[k]! *= MEMORY;
    this.#roundsRemembered = 1 + MEMORY * this.#roundsRemembered;
  }
}
