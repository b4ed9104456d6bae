// One instance of the kernel, set up to sweep a grid cell by cell. It sweeps along the longer side.
import { BLANK, type Cells, type Puzzle } from '../../puzzle';
import { isPlaceable } from '../feasibility';
import { createKernel, type Kernel } from '../kernel';
import { rolloutWidthFor } from '../rollouts';
import type { Found } from '../types';
import type { Course } from './course';
import * as layout from './layout';
import { STATE_FIELDS, STATE_FREE, STATES_ASKED } from './layout';
import { shortlistOf } from './shortlist';
import { describeWord, Supply } from './supply';
import { SWEEP } from './tuning';
import { Valuation } from './valuation';

/** What kernel/sweep/index.ts exports. */
interface SweepKernel extends Kernel {
  createSweep(rows: number, columns: number, mostWidth: number, widthOfScout: number): void;
  beginSweep(): void;
  beginCell(cell: number, width: number): void;
  expandStates(first: number, end: number): number;
  endCell(): number;
  keepPart(part: number, parts: number): number;
  beginScout(width: number): number;
  endScout(): number;
  setThorough(isThorough: boolean): void;
  traceState(state: number): number;
  nodeBefore(node: number): number;
  moveOfNode(node: number): number;
  stateAddress(state: number): number;
  valuesAddress(): number;
  valuesReadAddress(): number;
}

export class Sweeper {
  readonly kernel: SweepKernel;
  readonly valuation: Valuation;
  readonly values: Float32Array;
  readonly words: readonly string[];
  readonly cellCount: number;
  /** The cell in hand, and how many states there are before it. */
  cell = 0;
  stateCount = 0;
  readonly #puzzle: Puzzle;
  readonly #course: Course;
  readonly #height: number;
  readonly #supply: Supply;
  readonly #integers: Int32Array;
  readonly #floats: Float32Array;
  #weights: Float32Array = new Float32Array();
  #priceNoise: readonly number[] = [];
  #cellOfPass = 0;

  constructor(puzzle: Puzzle, mostWidth: number, course: Course) {
    const { rules } = puzzle;
    const all = puzzle.words
      .filter((word) => isPlaceable(word, puzzle) && word.length <= layout.MOST_LETTERS)
      .map((word) => (course.isBackwards ? word.split('').reverse().join('') : word))
      .map((text) => ({ text, ...describeWord(text, rules) }));
    const words = shortlistOf(all, puzzle.rows * puzzle.columns).sort((a, b) => a.text.length - b.text.length);
    this.#puzzle = puzzle;
    this.#course = course;
    this.#height = Math.min(puzzle.rows, puzzle.columns);
    this.cellCount = puzzle.rows * puzzle.columns;
    this.words = words.map(({ text }) => text);
    this.#supply = new Supply(words, rules);
    this.valuation = new Valuation(this.#supply, words.length);
    this.kernel = createKernel<SweepKernel>(rules, this.words);
    this.kernel.createSweep(this.#height, this.cellCount / this.#height, mostWidth, rolloutWidthFor(mostWidth));

    // The kernel allocates nothing from here on, so its memory does not move.
    const { buffer } = this.kernel.memory;
    this.#integers = new Int32Array(buffer);
    this.#floats = new Float32Array(buffer);
    this.values = new Float32Array(buffer, this.kernel.valuesAddress(), layout.VALUE_COUNT);
  }

  /** After the last cell, where no state could go on, and before the first `begin`. */
  get isOver(): boolean {
    return this.cell === this.cellCount || this.stateCount === 0;
  }

  get isBetweenColumns(): boolean {
    return this.cell > 0 && this.cell % this.#height === 0;
  }

  /** `noise` gives the points to add to each word's price at the start. */
  begin(weights: Float32Array, noise: () => number): void {
    this.#weights = weights;
    this.#priceNoise = this.words.map(noise);
    this.cell = 0;
    this.stateCount = 1;
    this.kernel.beginSweep();
  }

  /** Then the kernel expands every state, and then comes `endCell`. */
  beginCell(width: number): void {
    if (this.cell % this.#height === 0) this.#valueColumn();
    this.kernel.beginCell(this.cell, width);
  }

  endCell(): void {
    this.stateCount = this.kernel.endCell();
    this.cell++;
    if (this.cell === SWEEP.cellsInCommon)
      this.stateCount = this.kernel.keepPart(this.#course.part, this.#course.parts);
  }

  /** Between columns. Only about so many of the best states go on, until `endScout` brings back the pass as it was. */
  beginScout(width: number): void {
    this.#cellOfPass = this.cell;
    this.stateCount = this.kernel.beginScout(width);
  }

  endScout(): void {
    this.cell = this.#cellOfPass;
    this.stateCount = this.kernel.endScout();
  }

  keyOf(state: number): number {
    return this.#floats[this.#fieldsOf(state) + layout.STATE_KEY]!;
  }

  scoreOf(state: number): number {
    return this.#integers[this.#fieldsOf(state) + layout.STATE_SCORE]!;
  }

  parentOf(state: number): number {
    return this.#integers[this.#fieldsOf(state) + layout.STATE_PARENT]!;
  }

  /** The values that make up a state's key, beside its score. They hold until the next call. */
  valuesOf(state: number): Int32Array {
    const first = this.kernel.valuesReadAddress() / Int32Array.BYTES_PER_ELEMENT;
    return this.#integers.subarray(first, first + this.kernel.traceState(state));
  }

  /** Of a sweep that is over. */
  best(): Found | null {
    if (this.stateCount === 0) return null;
    let best = 0;
    for (let state = 1; state < this.stateCount; state++) if (this.scoreOf(state) > this.scoreOf(best)) best = state;
    return this.scoreOf(best) > 0 ? { cells: this.cellsOf(best), score: this.scoreOf(best) } : null;
  }

  /** The words that have begun so far. */
  cellsOf(state: number): Cells {
    const swept = Array<string>(this.cellCount).fill(BLANK);
    const draw = (move: number, shift: number, step: number): void => {
      const word = this.words[((move >> shift) & layout.WORD_MASK) - 1] ?? '';
      const first = (move >> layout.COLUMN_SHIFT) * this.#height + ((move >> layout.ROW_SHIFT) % layout.MOST_ROWS);
      for (let k = 0; k < word.length; k++) swept[first + k * step] = word.charAt(k);
    };
    const last = this.#integers[this.#fieldsOf(state) + layout.STATE_HISTORY]!;
    for (let node = last; node !== 0; node = this.kernel.nodeBefore(node)) {
      draw(this.kernel.moveOfNode(node), layout.DOWN_SHIFT, 1);
      draw(this.kernel.moveOfNode(node), layout.ACROSS_SHIFT, this.#height);
    }
    if (this.#course.isBackwards) swept.reverse();
    const { rows, columns } = this.#puzzle;
    const at = (row: number, column: number): number =>
      rows <= columns ? column * rows + row : row * columns + column;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => swept[at(row, column)]).join(''),
    );
  }

  #fieldsOf(state: number): number {
    return this.kernel.stateAddress(0) / Int32Array.BYTES_PER_ELEMENT + state * STATE_FIELDS;
  }

  #valueColumn(): void {
    const areaLeft = this.cellCount - this.cell;
    const partLeft = (areaLeft - this.#height) / this.cellCount;
    this.#supply.update(this.#freeParts(), areaLeft);
    this.valuation.write(this.values, this.#weights, partLeft);
    this.#priceNoise.forEach(
      (points, word) => (this.values[layout.WORD_VALUES + word]! += points * Math.sqrt(partLeft)),
    );
  }

  #freeParts(): Float32Array {
    const parts = new Float32Array(this.words.length);
    const asked = Math.min(STATES_ASKED, this.stateCount);
    for (let k = 0; k < asked; k++) {
      const free = this.#fieldsOf(Math.floor((k * this.stateCount) / asked)) + STATE_FREE;
      for (let word = 0; word < parts.length; word++) {
        parts[word]! += (this.#integers[free + (word >> 5)]! >>> word) & 1;
      }
    }
    return parts.map((count) => count / asked);
  }
}
