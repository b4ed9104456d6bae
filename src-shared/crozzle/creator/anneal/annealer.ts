// The annealer's host: gives the kernel its start, and reads its best grid. The search itself is in kernel/anneal.
import { layOut } from '../../judging/layout';
import type { PlacedWord, Puzzle } from '../../puzzle';
import { findCrossing, isPlaceable } from '../feasibility';
import { createKernel, drawWords, type Kernel, type Laid } from '../kernel';
import type { Found, Search, SearchRequest } from '../types';

/** Each thread anneals apart, with its own seed. */
export class Annealer implements Search {
  steps = 0;
  /** With only the words that the kernel knows, in its order. */
  readonly #puzzle: Puzzle;
  readonly #kernel: Kernel;
  readonly #isFeasible: boolean;

  constructor({ puzzle, seed, start = [], locked = [] }: SearchRequest) {
    this.#puzzle = { ...puzzle, words: puzzle.words.filter((word) => isPlaceable(word, puzzle)) };
    this.#kernel = createKernel(puzzle.rules, this.#puzzle.words);
    this.#kernel.createBoard(puzzle.rows, puzzle.columns);
    this.#kernel.prepareAnnealing(seed);
    this.#isFeasible = this.#layStart(
      locked,
      layOut(start).runs.map(({ word }) => word),
    );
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
    const numbers = new Map(words.map((word, number) => [word, number]));
    const lay = ({ text, row, column, direction }: PlacedWord): boolean => {
      const word = numbers.get(text);
      return word !== undefined && kernel.layGiven(word, row, column, direction === 'down' ? 1 : 0) !== 0;
    };
    // An empty board gets two crossing words, which differ from seed to seed.
    const from = kernel.randomBelow(words.length);
    const firstPair = findCrossing({ ...this.#puzzle, words: [...words.slice(from), ...words.slice(0, from)] });
    if (firstPair === null || !locked.every(lay)) return false;
    kernel.lockGiven();
    others.forEach(lay);
    if (kernel.pruneGiven() === 0) firstPair.forEach(lay);
    kernel.adoptBoard();
    return true;
  }
}
