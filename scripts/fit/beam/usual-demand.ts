// Fits the demand that goes with a word's traits, by least squares.
import type { Demand } from '../../../src-shared/crozzle/creator/beam/demand';
import { THIRDS, WORD_BY_LENGTH, WORD_DEMAND_BY_THIRD } from '../../../src-shared/crozzle/creator/beam/features';
import type { Trait } from '../../../src-shared/crozzle/creator/beam/word-traits';
import { factorise, solve } from '../cholesky';
import { addProducts } from '../products';

const TRAITS = WORD_DEMAND_BY_THIRD - WORD_BY_LENGTH;
const PLACES = Array.from({ length: TRAITS }, (_, place) => place);
/** A word counts by its demand, up to 1, since its price matters only where it is laid. This much is added. */
const LEAST_IMPORTANCE = 0.01;
/** In words' worth: how firmly a weight is held to 0. */
const PULL = 3;

export class UsualDemand {
  readonly #products = new Float64Array(TRAITS * TRAITS);
  readonly #sums = Array.from({ length: THIRDS }, () => new Float64Array(TRAITS));

  observe(traitsOfWords: readonly (readonly Trait[])[], { amounts }: Demand): void {
    traitsOfWords.forEach((traits, word) => {
      const demands = amounts.subarray(word * THIRDS, (word + 1) * THIRDS);
      const total = demands.reduce((sum, demand) => sum + demand);
      const importance = Math.min(1, total) + LEAST_IMPORTANCE;
      const inputs = PLACES.map(() => 0);
      for (const [feature, amount] of traits) inputs[feature - WORD_BY_LENGTH]! += amount;
      addProducts(this.#products, TRAITS, PLACES, inputs, importance);
      this.#sums.forEach((sums, third) => {
        inputs.forEach((input, place) => (sums[place]! += importance * input * demands[third]!));
      });
    });
  }

  /** By trait, then by third. */
  weights(): number[] {
    const factor = this.#products.slice();
    for (const place of PLACES) factor[place * TRAITS + place]! += PULL;
    factorise(factor, TRAITS);
    const solutions = this.#sums.map((sums) => sums.slice());
    for (const solution of solutions) solve(factor, solution);
    return PLACES.flatMap((place) => solutions.map((solution) => solution[place]!));
  }
}
