// One thread's instance of the kernel, set up for the beam, with views of the memory through which they talk.
import type { Cells, Puzzle } from '../../puzzle';
import { isPlaceable } from '../feasibility';
import { createKernel, drawWords, type Kernel, type Laid } from '../kernel';
import type { Found } from '../types';
import { judgeDemand, UNKNOWN_DEMAND } from './demand';
import { FEATURE_COUNT, PHASES, WORD_DEMAND_BY_THIRD } from './features';
import type { Model } from './model';
import { CHILD_FIELDS, MOST_CHILDREN, MOST_MOVES, MOST_PLACED, STAGES_AHEAD, WORD_BITS } from './records';
import { wordOfMove } from './tree';
import { windowOf } from './window';
import { density, letterClasses, wordTraits, type Trait } from './word-traits';

/** What kernel/beam/index.ts exports. */
interface BeamKernel extends Kernel {
  setLetterClass(letter: number, ofClass: number): void;
  createBeam(rows: number, columns: number): void;
  tuneHopes(margin: number): void;
  tuneChains(debts: number, ofDebt: number, ofOwedPoint: number, ofPayer: number): void;
  tuneFreshness(bonus: number): void;
  tuneOrder(lead: number): void;
  forgetPass(): void;
  setPrice(word: number, points: number): void;
  addToPrice(word: number, feature: number, amount: number): void;
  setDemand(word: number, demand: number): void;
  loadState(length: number): number;
  expand(length: number, parentLead: number, newWords: number): number;
  stageOfState(): number;
  fullnessOfState(): number;
  scoreOfState(): number;
  effortSoFar(): number;
  scoreOfBest(): number;
  bestMoveCount(): number;
  weightsAddress(): number;
  traceAddress(): number;
  pathAddress(): number;
  floorsAddress(): number;
  childrenAddress(): number;
  bestMovesAddress(): number;
}

export class Expander {
  readonly kernel: BeamKernel;
  /** From short to long and then from rich to poor, which the evaluation relies on. */
  readonly words: readonly string[];
  readonly traits: readonly (readonly Trait[])[];
  readonly weights: Float32Array;
  readonly trace: Float32Array;
  readonly path: Int32Array;
  readonly floors: Float32Array;
  readonly children: Int32Array;
  /** The same memory as `children`. */
  readonly childKeys: Float32Array;
  readonly #bestMoves: Int32Array;
  readonly #puzzle: Puzzle;
  readonly #usualDemand: readonly number[];

  constructor(puzzle: Puzzle, model: Model, binary?: Uint8Array) {
    const { rules } = puzzle;
    this.#puzzle = puzzle;
    this.words = puzzle.words
      .filter((word) => isPlaceable(word, puzzle))
      .map((word) => ({ word, ofWord: density(word, rules) }))
      .sort((a, b) => a.word.length - b.word.length || b.ofWord - a.ofWord)
      .map(({ word }) => word);
    this.traits = wordTraits(this.words, rules);
    this.#usualDemand = model.usualDemand;
    const kernel = (this.kernel = createKernel<BeamKernel>(rules, this.words, binary));
    letterClasses(rules).forEach((ofClass, at) => kernel.setLetterClass(at + 1, ofClass));
    const { rows, columns } = windowOf(puzzle);
    kernel.createBeam(rows, columns);
    const { debts, hopeOfDebt, hopeOfOwedPoint, hopeOfPayer } = model;
    kernel.tuneChains(debts, hopeOfDebt, hopeOfOwedPoint, hopeOfPayer);
    kernel.tuneHopes(model.hopeMargin);
    kernel.tuneFreshness(model.freshBonus);
    kernel.tuneOrder(model.orderLead);

    // The kernel allocates nothing from here on, so its memory does not move.
    const { buffer } = kernel.memory;
    this.weights = new Float32Array(buffer, kernel.weightsAddress(), FEATURE_COUNT * PHASES);
    this.trace = new Float32Array(buffer, kernel.traceAddress(), FEATURE_COUNT);
    this.path = new Int32Array(buffer, kernel.pathAddress(), MOST_PLACED);
    this.floors = new Float32Array(buffer, kernel.floorsAddress(), STAGES_AHEAD).fill(-Infinity);
    this.children = new Int32Array(buffer, kernel.childrenAddress(), MOST_CHILDREN * CHILD_FIELDS);
    this.childKeys = new Float32Array(buffer, kernel.childrenAddress(), MOST_CHILDREN * CHILD_FIELDS);
    this.#bestMoves = new Int32Array(buffer, kernel.bestMovesAddress(), MOST_PLACED + MOST_MOVES);
    this.weights.set(model.weights);
    this.priceWords(() => 0);
  }

  /** `offset` gives the points to add to each word's price. Without a demand, each word has its usual one. */
  priceWords(offset: (word: number) => number, demand = UNKNOWN_DEMAND): void {
    const { kernel } = this;
    // The words on the board were priced the old way.
    kernel.loadState(0);
    this.traits.forEach((traits, word) => {
      kernel.setPrice(word, offset(word));
      for (const [feature, amount] of traits) kernel.addToPrice(word, feature, amount);
      const thirds = judgeDemand(word, traits, this.#usualDemand, demand);
      thirds.forEach(({ excess }, third) => kernel.addToPrice(word, WORD_DEMAND_BY_THIRD + third, excess));
      const total = thirds.reduce((sum, { usual, excess }) => sum + usual + excess, 0);
      kernel.setDemand(word, total);
    });
    kernel.forgetPass();
  }

  /** The best crozzle that this instance has come across. */
  best(): Found | null {
    const score = this.kernel.scoreOfBest();
    return score === 0
      ? null
      : { cells: this.cellsOf(this.#bestMoves.subarray(0, this.kernel.bestMoveCount())), score };
  }

  /** The crozzle of these moves, in the window's corner. */
  cellsOf(moves: ArrayLike<number>): Cells {
    const { kernel, words } = this;
    const laid = Array.from(moves, (move): Laid => [words[wordOfMove(move)] ?? '', move >> WORD_BITS]);
    const top = Math.min(...laid.map(([, slot]) => kernel.rowOf(slot >> 1)));
    const left = Math.min(...laid.map(([, slot]) => kernel.columnOf(slot >> 1)));
    const window = windowOf(this.#puzzle);
    return drawWords(kernel, laid, this.#puzzle, top - window.top, left - window.left);
  }
}
