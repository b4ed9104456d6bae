// Turns weights into the kernel's table of values for one column, and a value back into the amounts of its weights.
import * as layout from './layout';
import { DEPTHS, PATTERNS, SHAPE_VALUES, SIGNS } from './layout';
import { PATTERN_TRAITS, patternOf, WORD_TRAITS, type Supply } from './supply';

/** A word's price fades with these powers of the part of the grid that is left. */
const FADES = [0.5, 1, 2];

export const PATTERN_WEIGHTS = SHAPE_VALUES;
export const WORD_WEIGHTS = PATTERN_WEIGHTS + DEPTHS * PATTERNS * PATTERN_TRAITS;
export const WEIGHT_COUNT = WORD_WEIGHTS + WORD_TRAITS * FADES.length;

const PATTERNS_OF_DEPTH = PATTERNS * SIGNS * SIGNS;

function listPatterns(): number[] {
  const signs = Array.from({ length: layout.SPENT + 1 }, (_, sign) => sign);
  return Array.from({ length: PATTERNS }, (_, pattern) => {
    const seconds = pattern < layout.SIDE_BY_SIDE ? [layout.BLANK] : signs;
    return signs.flatMap((first) => seconds.map((second) => patternOf(pattern, first, second)));
  }).flat();
}

export class Valuation {
  readonly #supply: Supply;
  readonly #patterns = listPatterns();
  readonly #traits = new Float32Array(PATTERN_TRAITS);
  readonly #wordAmounts: readonly Float32Array[];

  constructor(supply: Supply, wordCount: number) {
    this.#supply = supply;
    this.#wordAmounts = Array.from({ length: wordCount }, () => new Float32Array(WEIGHT_COUNT - WORD_WEIGHTS));
  }

  /** After the supply's update. `partLeft` is of the columns after this one. */
  write(values: Float32Array, weights: Float32Array, partLeft: number): void {
    values.set(weights.subarray(0, SHAPE_VALUES));
    for (const pattern of this.#patterns) {
      this.#supply.traitsOfPattern(pattern, this.#traits);
      for (let at = pattern; at < DEPTHS * PATTERNS_OF_DEPTH; at += PATTERNS_OF_DEPTH) {
        values[layout.PATTERN_VALUES + at] = weigh(this.#traits, weights, firstWeightOf(at));
      }
    }
    const fades = FADES.map((power) => -(partLeft ** power));
    this.#wordAmounts.forEach((amounts, word) => {
      let at = 0;
      for (const trait of this.#supply.traitsOfWord(word)) for (const fade of fades) amounts[at++] = trait * fade;
      values[layout.WORD_VALUES + word] = weigh(amounts, weights, WORD_WEIGHTS);
    });
  }

  /** Adds `times` the amounts by which the weights make up this value. */
  addAmounts(sums: Float32Array, value: number, times: number): void {
    if (value < SHAPE_VALUES) return void (sums[value]! += times);
    if (value >= layout.WORD_VALUES)
      return addTo(sums, WORD_WEIGHTS, this.#wordAmounts[value - layout.WORD_VALUES]!, times);
    const at = value - layout.PATTERN_VALUES;
    this.#supply.traitsOfPattern(at % PATTERNS_OF_DEPTH, this.#traits);
    addTo(sums, firstWeightOf(at), this.#traits, times);
  }
}

function firstWeightOf(patternValue: number): number {
  return PATTERN_WEIGHTS + Math.floor(patternValue / (SIGNS * SIGNS)) * PATTERN_TRAITS;
}

function weigh(amounts: Float32Array, weights: Float32Array, first: number): number {
  let sum = 0;
  for (let k = 0; k < amounts.length; k++) sum += amounts[k]! * weights[first + k]!;
  return sum;
}

function addTo(sums: Float32Array, first: number, amounts: Float32Array, times: number): void {
  for (let k = 0; k < amounts.length; k++) sums[first + k]! += times * amounts[k]!;
}
