// Sets of features, packed end to end: there are millions, and each is summed many times.
import { PHASES } from '../../../src-shared/crozzle/creator/beam/features';

export class Examples {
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
