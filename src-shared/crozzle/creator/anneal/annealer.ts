// The annealer's host: gives the kernel its start, and reads its best grid. The search itself is in kernel/anneal.
import { layOut } from '../../judging/layout';
import type { Cells, PlacedWord, Puzzle } from '../../puzzle';
import { DIRECTIONS } from '../../rules/rules';
import { findCrossing } from '../feasibility';
import { createKernel, drawSlots, type Kernel } from '../kernel';
import { withoutIdleLimits } from '../limits';
import type { Found, Search, SearchRequest } from '../types';
import { stockOf } from '../stock';

/** Each thread anneals apart, with its own seed. */
export class Annealer implements Search {
  steps = 0;
  /** With the words that the kernel knows, in its order, copies included. */
  readonly #puzzle: Puzzle;
  readonly #kernel: Kernel;
  /** The numbers of each word's copies. */
  readonly #copies: ReadonlyMap<string, number[]>;
  /** False if no crozzle can come of the words and the locks. */
  readonly isFeasible: boolean;

  constructor({ puzzle, seed, start = [], locked = [] }: SearchRequest) {
    const others = wordsIn(start);
    this.#puzzle = { ...withoutIdleLimits(puzzle), words: stockOf(puzzle, [...locked, ...others]) };
    this.#kernel = createKernel(this.#puzzle, this.#puzzle.words);
    this.#kernel.createBoard(puzzle.rows, puzzle.columns);
    this.#kernel.prepareAnnealing();
    this.#copies = new Map(this.#puzzle.words.map((word): [string, number[]] => [word, []]));
    this.#puzzle.words.forEach((word, number) => this.#copies.get(word)?.push(number));
    this.isFeasible = this.#copies.size > 0 && locked.every((word) => this.#lay(word));
    this.#kernel.lockGiven();
    this.#begin(seed, others);
  }

  /** Forgets its best, and starts again with the same locks. That is cheaper than a new instance of the kernel. */
  restart(seed: number, start: Cells = []): void {
    this.#begin(seed, wordsIn(start));
  }

  get bestScore(): number {
    return Math.max(0, this.#kernel.annealedScore());
  }

  best(): Found | null {
    if (this.#kernel.annealedScore() < 0) return null;
    const cells = drawSlots(this.#kernel, this.#puzzle.words, this.#kernel.annealedSlots, this.#puzzle);
    return { cells, score: this.bestScore };
  }

  advance(steps: number, progress: number): void {
    if (!this.isFeasible) return;
    this.#kernel.anneal(steps, progress > 0 ? Math.min(1, progress) : 0);
    this.steps += steps;
  }

  /** Lays as many of the given words as obey the rules. */
  #begin(seed: number, given: readonly PlacedWord[]): void {
    const kernel = this.#kernel;
    const { words } = this.#puzzle;
    kernel.beginAnnealing(seed);
    if (!this.isFeasible) return;
    for (const word of given) this.#lay(word);
    // An empty board gets two crossing words, which differ from seed to seed.
    const from = kernel.randomBelow(words.length);
    if (kernel.pruneGiven() === 0) {
      const crossing = findCrossing({ ...this.#puzzle, words: [...words.slice(from), ...words.slice(0, from)] });
      for (const word of crossing ?? []) this.#lay(word);
      kernel.pruneGiven();
    }
    kernel.adoptBoard();
  }

  #lay({ text, row, column, direction }: PlacedWord): boolean {
    const copies = this.#copies.get(text) ?? [];
    return copies.some((word) => this.#kernel.layGiven(word, row, column, DIRECTIONS.indexOf(direction)));
  }
}

function wordsIn(cells: Cells): PlacedWord[] {
  return layOut(cells).runs.map(({ word }) => word);
}
