// What the playouts of one list leave to learn from: the features of their states, and of some hopes.
import { wordOfMove, type Expander } from '../../src-shared/crozzle/creator/beam/expander';
import { FEATURE_COUNT, HOPE } from '../../src-shared/crozzle/creator/beam/features';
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
  /** A hope and its word's price should add up to the change from the state before the word to the one after. */
  readonly hopes: Record<'example' | 'price' | 'before' | 'after', number>[] = [];
}

/** Reads features from the kernel that traces them. */
export class Recorder {
  readonly episode = new Episode();
  readonly #expander: Expander;
  readonly #fullArea: number;

  constructor(expander: Expander, fullArea: number) {
    this.#expander = expander;
    this.#fullArea = fullArea;
  }

  addPlayout(states: readonly State[]): void {
    const { stages, next } = this.episode;
    const examples = states.map((state) => this.#addState(state));
    states.forEach(({ stage }, at) => {
      (stages[stage] ??= []).push(examples[at]!);
      next[examples[at]!] = examples[at + 1] ?? LAST;
    });
  }

  /** A child that took more than one word has no single hope. */
  addHope(parent: State, child: State): void {
    const [move, payer] = child.path.slice(parent.path.length);
    if (move === undefined || payer !== undefined) return;
    const { kernel, trace } = this.#expander;
    const { examples, hopes } = this.episode;
    const [after, before] = [this.#addState(child), this.#addState(parent)];
    trace.fill(0);
    kernel.hopeOfMove(move);
    this.#traceWord(move);
    const example = examples.add(trace, HOPE, FEATURE_COUNT, this.#fullness(parent));
    hopes.push({ example, price: examples.add(trace, 0, HOPE, this.#fullness(parent)), before, after });
  }

  #fullness({ stage, path }: State): number {
    return (stage - path.length) / this.#fullArea;
  }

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
    const example = examples.add(trace, 0, HOPE, this.#fullness(state));
    scores[example] = kernel.scoreOfState();
    return example;
  }
}
