// Between the weights and the kernel's table of values. Each value is linear in the weights: most are a weight
// itself, and those of patterns and words are a weighted sum of the supply's features.
import { BLANK, Pattern, PATTERN_VALUES, PATTERNS, PLAIN_WEIGHTS, SATURATED, SYMBOLS } from './layout';
import { URGENCIES, WORD_VALUES } from './layout';
import { instanceOf, INSTANCES, type Supply } from './supply';
import { FADES, TABLES } from './weights';

const PATTERN_FEATURES = TABLES.pattern.feature.length;
const WORD_FEATURES = TABLES.usedWord.feature.length;

const PATTERN_WEIGHTS = PLAIN_WEIGHTS;
const WORD_WEIGHTS = PATTERN_WEIGHTS + URGENCIES * PATTERNS * PATTERN_FEATURES;
export const WEIGHT_COUNT = WORD_WEIGHTS + WORD_FEATURES * FADES.length;

/** Those that the kernel can read. */
function listInstances(): number[] {
  const symbols = Array.from({ length: SATURATED + 1 }, (_, symbol) => symbol);
  return Array.from({ length: PATTERNS }, (_, pattern: Pattern) => {
    const seconds = pattern < Pattern.SideBySide ? [BLANK] : symbols;
    return symbols.flatMap((first) => seconds.map((second) => instanceOf(pattern, first, second)));
  }).flat();
}

export class Valuation {
  readonly #supply: Supply;
  readonly #instances = listInstances();
  readonly #patternFeatures = new Float32Array(PATTERN_FEATURES);
  readonly #wordFeatures = new Float64Array(WORD_FEATURES);
  /** For each word, each feature times each fade. They are negative, so that a positive weight is a cost. */
  readonly #fadedFeatures: readonly Float32Array[];

  constructor(supply: Supply, wordCount: number) {
    this.#supply = supply;
    this.#fadedFeatures = Array.from({ length: wordCount }, () => new Float32Array(WEIGHT_COUNT - WORD_WEIGHTS));
  }

  /** After the supply's update. `partLeft` is the part of the grid that lies after this column. */
  write(values: Float32Array, weights: Float32Array, partLeft: number): void {
    values.set(weights.subarray(0, PLAIN_WEIGHTS));
    for (const instance of this.#instances) {
      this.#supply.writePatternFeatures(instance, this.#patternFeatures);
      for (let at = instance; at < URGENCIES * INSTANCES; at += INSTANCES) {
        values[PATTERN_VALUES + at] = dot(this.#patternFeatures, weights, firstWeightOfPattern(at));
      }
    }
    const fades = FADES.map((power) => -(partLeft ** power));
    this.#fadedFeatures.forEach((faded, word) => {
      this.#supply.writeWordFeatures(word, this.#wordFeatures);
      let at = 0;
      for (const feature of this.#wordFeatures) for (const fade of fades) faded[at++] = feature * fade;
      values[WORD_VALUES + word] = dot(faded, weights, WORD_WEIGHTS);
    });
  }

  /** For fitting: adds `times` the gradient of one value of the last table, by the weights. */
  addGradient(gradient: Float32Array, value: number, times: number): void {
    if (value < PLAIN_WEIGHTS) gradient[value]! += times;
    else if (value >= WORD_VALUES) addTo(gradient, WORD_WEIGHTS, this.#fadedFeatures[value - WORD_VALUES]!, times);
    else {
      const at = value - PATTERN_VALUES;
      this.#supply.writePatternFeatures(at % INSTANCES, this.#patternFeatures);
      addTo(gradient, firstWeightOfPattern(at), this.#patternFeatures, times);
    }
  }
}

/** All the instances of one pattern at one urgency share their weights. */
function firstWeightOfPattern(patternValue: number): number {
  return PATTERN_WEIGHTS + Math.floor(patternValue / (SYMBOLS * SYMBOLS)) * PATTERN_FEATURES;
}

function dot(features: Float32Array, weights: Float32Array, first: number): number {
  let sum = 0;
  for (let k = 0; k < features.length; k++) sum += features[k]! * weights[first + k]!;
  return sum;
}

function addTo(sums: Float32Array, first: number, features: Float32Array, times: number): void {
  for (let k = 0; k < features.length; k++) sums[first + k]! += times * features[k]!;
}
