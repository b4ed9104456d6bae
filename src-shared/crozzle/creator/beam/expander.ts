// One thread's instance of the kernel, set up to expand the states of one puzzle.
import type { Cells, PlacedWord, Puzzle } from '../../puzzle';
import { DIRECTIONS } from '../../rules/rules';
import { createKernel, drawWords, type Kernel, type Laid } from '../kernel';
import { stockOf } from '../stock';
import type { Found } from '../types';
import { featureOf } from './features';
import { CHILD_EVALUATION, CHILD_FIELDS, CHILD_MOVES, WORD_BITS } from './layout';
import type { Model } from './model';
import { density, judgeDemand, letterClasses, traitsOf, UNKNOWN_DEMAND, type Demand, type Trait } from './prices';
import { wordOfMove } from './tree';

export interface State {
  /** From the empty grid on. */
  readonly moves: readonly number[];
  readonly bucket: number;
  readonly evaluation: number;
}

export class Expander {
  readonly kernel: Kernel;
  /** From short to long and then from rich to poor, which the evaluation relies on. */
  readonly words: readonly string[];
  readonly traits: readonly (readonly Trait[])[];
  // Views of the kernel's memory: two for what an expansion reads, and two for what it hands over.
  readonly path: Int32Array;
  readonly thresholds: Float32Array;
  readonly children: Int32Array;
  readonly childBuckets: Int32Array;
  readonly #puzzle: Puzzle;
  readonly #firstLocked: PlacedWord | undefined;
  readonly #usualDemand: readonly number[];

  /** Fitting brings its own build of the kernel. */
  constructor(puzzle: Puzzle, model: Model, locked: readonly PlacedWord[] = [], binary?: Uint8Array) {
    const { rules, rows, columns } = puzzle;
    this.#firstLocked = locked[0];
    this.#puzzle = puzzle;
    this.#usualDemand = model.usualDemand;
    this.words = stockOf(puzzle, locked)
      .map((word) => ({ word, ofWord: density(word, puzzle) }))
      .sort((a, b) => a.word.length - b.word.length || b.ofWord - a.ofWord)
      .map(({ word }) => word);
    this.traits = traitsOf(this.words, puzzle);

    const kernel = (this.kernel = createKernel(puzzle, this.words, binary));
    kernel.beamParameters = model;
    kernel.beamWeights.set(model.weights);
    // The kernel counts letters from 1.
    kernel.letterClass.set(letterClasses(rules), 1);
    kernel.createBeam(rows, columns);
    const unlocked: (string | null)[] = [...this.words];
    for (const { text, row, column, direction } of locked) {
      const word = unlocked.indexOf(text);
      unlocked[word] = null;
      kernel.lockBeamWord(word, row, column, DIRECTIONS.indexOf(direction));
    }
    this.priceWords(UNKNOWN_DEMAND);

    // The kernel allocates nothing from here on, so its memory does not move.
    this.path = kernel.beamPath;
    this.thresholds = kernel.beamThresholds.fill(-Infinity);
    this.children = kernel.beamChildren;
    this.childBuckets = kernel.childBuckets;
  }

  /** `noise` gives the points to add to each word's price in turn. */
  priceWords(demand: Demand, noise = (): number => 0): void {
    const { kernel } = this;
    // The words on the board were priced the old way.
    kernel.loadState(0);
    this.traits.forEach((traits, word) => {
      kernel.setPrice(word, noise());
      for (const [feature, amount] of traits) kernel.addToPrice(word, feature, amount);
      const thirds = judgeDemand(word, traits, this.#usualDemand, demand);
      thirds.forEach(({ excess }, third) => kernel.addToPrice(word, featureOf('excessDemand', third), excess));
      const total = thirds.reduce((sum, { usual, excess }) => sum + usual + excess, 0);
      kernel.setDemand(word, total);
    });
    kernel.forgetPrices();
  }

  /** The best crozzle that this instance has come across. */
  best(): Found | null {
    const { kernel } = this;
    const score = kernel.scoreOfBest();
    return score === 0 ? null : { cells: this.cellsOf(kernel.bestMoves.subarray(0, kernel.bestMoveCount())), score };
  }

  /** The crozzle of these moves, which begin with the locked words. Without any, it goes into the grid's corner. */
  cellsOf(moves: ArrayLike<number>): Cells {
    const { kernel, words } = this;
    const laid = Array.from(moves, (move): Laid => [words[wordOfMove(move)]!, move >> WORD_BITS]);
    const rows = laid.map(([, slot]) => kernel.rowOf(slot >> 1));
    const columns = laid.map(([, slot]) => kernel.columnOf(slot >> 1));
    const pin = this.#firstLocked;
    const [top, left] = pin
      ? [rows[0]! - pin.row, columns[0]! - pin.column]
      : [Math.min(...rows), Math.min(...columns)];
    return drawWords(kernel, laid, this.#puzzle, top, left);
  }

  // The search itself goes through the views. These two are slower and plainer, for fitting and for tests.

  evaluate(moves: readonly number[]): number {
    this.path.set(moves);
    return this.kernel.loadState(moves.length);
  }

  /** Those above `thresholds`. By default no move is pruned for its order. */
  childrenOf(moves: readonly number[], { newWords = 1, cutoff = -Infinity, parentMargin = -Infinity } = {}): State[] {
    const { children } = this;
    const floats = new Float32Array(children.buffer, children.byteOffset, children.length);
    this.path.set(moves);
    const count = this.kernel.expandState(moves.length, newWords, cutoff, parentMargin);
    return Array.from({ length: count }, (_, child) => {
      const at = child * CHILD_FIELDS;
      const all = [...moves];
      for (let k = at + CHILD_MOVES; k < at + CHILD_FIELDS && children[k] !== 0; k++) all.push(children[k]!);
      return { moves: all, bucket: this.childBuckets[child]!, evaluation: floats[at + CHILD_EVALUATION]! };
    });
  }
}
