// What the playouts of one list leave to learn from: the features of their states.
import type { Expander } from '../../../src-shared/crozzle/creator/beam/expander';
import { wordOfMove } from '../../../src-shared/crozzle/creator/beam/tree';
import { Examples } from './examples';
import type { State } from './playout';

export const LAST = -1;

export class Episode {
  readonly examples = new Examples();
  /** By example: its score, and the example that followed it or LAST. */
  readonly scores: number[] = [];
  readonly next: number[] = [];
  /** The examples that were played at each stage. */
  readonly stages: number[][] = [];
}

/** Reads features from the kernel that traces them. */
export class Recorder {
  readonly episode = new Episode();
  readonly #expander: Expander;

  constructor(expander: Expander) {
    this.#expander = expander;
  }

  addPlayout(states: readonly State[]): void {
    const { stages, next } = this.episode;
    const examples = states.map((state) => this.#addState(state));
    states.forEach(({ stage }, at) => {
      (stages[stage] ??= []).push(examples[at]!);
      next[examples[at]!] = examples[at + 1] ?? LAST;
    });
  }

  /** Without its demand: greedy play finds far less in that than a beam does, so only calibration turns those weights. */
  #traceWord(move: number): void {
    const { trace, traits } = this.#expander;
    for (const trait of traits[wordOfMove(move)]!) trace[trait[0]]! += trait[1];
  }

  #addState(state: State): number {
    const { kernel, trace, path } = this.#expander;
    const { examples, scores } = this.episode;
    path.set(state.path);
    trace.fill(0);
    kernel.loadState(state.path.length);
    for (const move of state.path) this.#traceWord(move);
    const example = examples.add(trace, kernel.fullnessOfState());
    scores[example] = kernel.scoreOfState();
    return example;
  }
}
