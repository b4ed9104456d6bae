// The annealer's host: gives the kernel its start, and reads its best grid. The search itself is in kernel/anneal.
import { layOut } from '../../judging/layout';
import type { PlacedWord, Puzzle } from '../../puzzle';
import { DIRECTIONS } from '../../rules/rules';
import { findCrossing } from '../feasibility';
import { createKernel, drawWords, type Kernel, type Laid } from '../kernel';
import { withoutIdleLimits } from '../limits';
import type { Found, Search, SearchRequest } from '../types';
import { stockOf } from '../stock';

/** Each thread anneals apart, with its own seed. */
export class Annealer implements Search {
  steps = 0;
  /** With the words that the kernel knows, in its order, copies included. */
  readonly #puzzle: Puzzle;
  readonly #kernel: Kernel;
  readonly #isFeasible: boolean;

  constructor({ puzzle, seed, start = [], locked = [] }: SearchRequest) {
    const others = layOut(start).runs.map(({ word }) => word);
    this.#puzzle = { ...withoutIdleLimits(puzzle), words: stockOf(puzzle, [...locked, ...others]) };
    this.#kernel = createKernel(this.#puzzle, this.#puzzle.words);
    this.#kernel.createBoard(puzzle.rows, puzzle.columns);
    this.#kernel.prepareAnnealing(seed);
    this.#isFeasible = this.#layStart(locked, others);
  }

  get bestScore(): number {
    return Math.max(0, this.#kernel.annealedScore());
  }

  best(): Found | null {
    if (this.#kernel.annealedScore() < 0) return null;
    const slots = this.#kernel.annealedSlots;
    const laid = this.#puzzle.words.map((word, number): Laid => [word, slots[number]!]).filter(([, slot]) => slot >= 0);
    return { cells: drawWords(this.#kernel, laid, this.#puzzle), score: this.bestScore };
  }

  advance(steps: number, progress: number): void {
    if (!this.#isFeasible) return;
    this.#kernel.anneal(steps, progress > 0 ? Math.min(1, progress) : 0);
    this.steps += steps;
  }

  /** Lays the locked words, and as many of the others as obey the rules. False if no crozzle can come of it. */
  #layStart(locked: readonly PlacedWord[], others: readonly PlacedWord[]): boolean {
    const kernel = this.#kernel;
    const { words } = this.#puzzle;
    const copies = new Map(words.map((word): [string, number[]] => [word, []]));
    words.forEach((word, number) => copies.get(word)?.push(number));
    const lay = ({ text, row, column, direction }: PlacedWord): boolean =>
      (copies.get(text) ?? []).some((word) => kernel.layGiven(word, row, column, DIRECTIONS.indexOf(direction)));
    if (words.length === 0 || !locked.every(lay)) return false;
    kernel.lockGiven();
    others.forEach(lay);
    // An empty board gets two crossing words, which differ from seed to seed.
    const from = kernel.randomBelow(words.length);
    if (kernel.pruneGiven() === 0) {
      findCrossing({ ...this.#puzzle, words: [...words.slice(from), ...words.slice(0, from)] })?.forEach(lay);
      kernel.pruneGiven();
    }
    kernel.adoptBoard();
    return true;
  }
}
