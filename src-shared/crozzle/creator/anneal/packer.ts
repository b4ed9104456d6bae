// The host of packing, in which the annealer tries to get every word onto a board. See kernel/anneal/packing.ts.
import type { Cells, PlacedWord, Size } from '../../puzzle';
import { BASIC_RULES } from '../../rules/levels';
import { DIRECTIONS } from '../../rules/rules';
import { createKernel, drawSlots, type Kernel } from '../kernel';

export type PackingSettings = Kernel['packing'];

/** A board, and the rules and words with which packing begins on it. */
export interface Attempt extends Size {
  readonly mostGroups: number;
  /** What lies outside the board, breaks a rule or is in a surplus group is left out. */
  readonly start: readonly PlacedWord[];
  readonly settings: PackingSettings;
}

/** One instance of the kernel serves all attempts, and remembers which words were hard to place. */
export class Packer {
  steps = 0;
  readonly #words: readonly string[];
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #kernel: Kernel;
  #size: Size = { rows: 1, columns: 1 };

  constructor(words: readonly string[], seed: number) {
    this.#words = words;
    this.#numbers = new Map(words.map((word, number) => [word, number]));
    this.#kernel = createKernel({ rules: BASIC_RULES }, words);
    this.#kernel.createBoard(1, 1);
    this.#kernel.prepareAnnealing();
    this.#kernel.beginAnnealing(seed);
  }

  begin({ rows, columns, mostGroups, start, settings }: Attempt): void {
    const kernel = this.#kernel;
    this.#size = { rows, columns };
    kernel.packing = settings;
    kernel.renewBoard(rows, columns, mostGroups);
    for (const { text, row, column, direction } of start) {
      kernel.layGiven(this.#numbers.get(text)!, row, column, DIRECTIONS.indexOf(direction));
    }
    kernel.beginPacking();
    // A start may be all that was asked for, and a run that counts steps must still get on.
    this.steps += this.#words.length;
  }

  /** Stops early once the attempt's best board has enough words. */
  advance(steps: number, enoughWords: number): void {
    this.steps += this.#kernel.pack(steps, enoughWords);
  }

  /** The counts of the attempt's best board, which is a valid crozzle or empty. */
  get best(): Kernel['packed'] {
    return this.#kernel.packed;
  }

  drawBest(): Cells {
    return drawSlots(this.#kernel, this.#words, this.#kernel.packedSlots, this.#size);
  }

  /** From the same seeded stream as the moves. */
  randomBelow(limit: number): number {
    return this.#kernel.randomBelow(limit);
  }
}
