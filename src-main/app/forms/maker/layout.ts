import { randomInt } from 'node:crypto';
import { isSameData } from '../../../../src-shared/crozzle/formats/same-data';
import { WORD_COUNT } from '../../../../src-shared/crozzle/importing/entries';
import { layOut } from '../../../../src-shared/crozzle/judging/layout';
import { madeOf, type Made } from '../../../../src-shared/crozzle/making/made';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import { startMaking, type RunningMaking } from '../../../workers/making';

export interface LayoutHost {
  changed(): void;
  /** Another layout was asked for, and the search came back with one that had been seen. */
  repeated(): void;
  failed(error: Error): void;
}

/**
 * The grid of one set of words, which the creator tightens in place. The steps of the undo history share it for as
 * long as they have those words, so no edit of a clue or an option can change it, nor the undoing of one.
 */
export class Layout {
  readonly #host: LayoutHost;
  readonly #answers: readonly string[];
  #seen: readonly Cells[] = [];
  #cells: Cells | null;
  #isFinal: boolean;
  #pause: NodeJS.Timeout | undefined;
  #run: RunningMaking | null = null;
  #ended: Promise<void> = Promise.resolve();

  constructor(host: LayoutHost, answers: readonly string[], cells: Cells | null = null) {
    this.#host = host;
    this.#answers = answers;
    this.#cells = answers.length < WORD_COUNT.least ? [] : cells;
    this.#isFinal = this.#cells !== null;
  }

  /** Null until the first has come. */
  get cells(): Cells | null {
    return this.#cells;
  }

  get isFinal(): boolean {
    return this.#isFinal;
  }

  /** One of other words. It keeps the grid where that has just those, as when a left-out word is deleted. */
  changedTo(answers: readonly string[]): Layout {
    const placed = new Set(layOut(this.#cells ?? []).runs.map(({ word }) => word.text));
    const isKept = this.#isFinal && answers.length === placed.size && answers.every((answer) => placed.has(answer));
    return new Layout(this.#host, answers, isKept ? this.#cells : null);
  }

  /** One of the same words, unlike this one and those before it. */
  another(): Layout {
    const next = new Layout(this.#host, this.#answers);
    next.#seen = this.#cells ? [...this.#seen, this.#cells] : this.#seen;
    return next;
  }

  start(delayMs: number): void {
    if (!this.#isFinal) this.#pause = setTimeout(() => this.#search(), delayMs);
  }

  /** A grid with every word in one piece stays as it is. Any other is searched for anew at the next start. */
  stop(): void {
    clearTimeout(this.#pause);
    this.#run?.stop();
    this.#run = null;
    this.#isFinal ||= this.#isWhole();
  }

  /** Ends the search as soon as the grid is whole, which is usually at once. Otherwise it runs its course. */
  async settle(): Promise<void> {
    if (this.#isWhole()) return this.stop();
    if (!this.#isFinal && !this.#run) this.#search();
    await this.#ended;
  }

  #isWhole(): boolean {
    const { pieces, leftOut } = madeOf(this.#answers, this.#cells ?? []);
    return pieces === 1 && leftOut.length === 0;
  }

  #search(): void {
    clearTimeout(this.#pause);
    const take = ({ cells }: Pick<Made, 'cells'>, isFinal = false): void => {
      if (this.#run !== run) return;
      [this.#cells, this.#isFinal] = [cells, isFinal];
      if (isFinal) this.#run = null;
      if (isFinal && this.#seen.some((old) => isSameData(old, cells))) this.#host.repeated();
      this.#host.changed();
    };
    const run = startMaking({ answers: this.#answers, seed: randomInt(2 ** 31), unlike: this.#seen }, take);
    this.#run = run;
    this.#ended = run.done.then(
      (made) => take(made, true),
      (error: Error) => {
        if (this.#run === run) this.#host.failed(error);
        take({ cells: [] }, true);
      },
    );
  }
}
