// The features of states, packed end to end: there are millions, and each is summed many times.
import type { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { PHASES } from '../../../src-shared/crozzle/creator/beam/layout';
import { wordOfMove } from '../../../src-shared/crozzle/creator/beam/tree';

/** States that compete with one another, as the numbers of their examples. */
export interface Rivals {
  readonly examples: Examples;
  readonly buckets: number[][];
}

export class Examples {
  count = 0;
  /** By the weights that the expander had. */
  readonly evaluations: number[] = [];
  #starts: number[] = [0];
  /** How far each example lies between its two phases. */
  #later: number[] = [];
  /** The weight of each feature in the earlier of those phases. */
  #weightAt = new Uint16Array(1 << 16);
  #amounts = new Float32Array(1 << 16);

  /** Returns the example's number. The expander must have the kernel that traces features, and is left at the state. */
  add(expander: Expander, moves: readonly number[]): number {
    const { kernel, traits } = expander;
    const trace = kernel.beamTrace.fill(0);
    this.evaluations.push(expander.evaluate(moves));
    // Without the excess demand: greedy play finds far less in that than a beam does, so only calibration turns it.
    for (const move of moves) for (const trait of traits[wordOfMove(move)]!) trace[trait[0]]! += trait[1];
    // The trace's last cell is for no feature.
    return this.#pack(trace.subarray(0, -1), kernel.fullnessOfState());
  }

  #pack(trace: Float32Array, fullness: number): number {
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
