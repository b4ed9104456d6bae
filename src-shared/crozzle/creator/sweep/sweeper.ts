// One instance of the kernel, set up to sweep a puzzle cell by cell. The driver, the fit and the tests all step it.
// The kernel sees the grid turned so that its columns are the shorter side, and a state has the fewest rows.
import { cellsOfWord } from '../../judging/layout';
import { BLANK, type Cell, type Cells, type PlacedWord, type Puzzle } from '../../puzzle';
import { ALPHABET, DIRECTIONS, turned } from '../../rules/rules';
import { isPlaceable } from '../feasibility';
import { createKernel, type Kernel } from '../kernel';
import { rolloutWidthFor } from '../rollouts';
import type { Found } from '../types';
import { MOST_LETTERS, WORD_VALUES } from './layout';
import { KERNEL_PARAMETERS, SWEEP } from './parameters';
import type { Course } from './schedule';
import { describeWord, shortlistOf, Supply } from './supply';
import { Valuation } from './valuation';

export class Sweeper {
  /** As the kernel numbers them. */
  readonly words: readonly string[];
  readonly valuation: Valuation;
  /** The kernel's table, as layout.ts describes it. */
  readonly values: Float32Array;
  /** The current cell, and how many states there are before it. */
  cell = 0;
  stateCount = 0;

  readonly #kernel: Kernel;
  readonly #puzzle: Puzzle;
  readonly #course: Course;
  readonly #supply: Supply;
  readonly #height: number;
  readonly #cellCount: number;
  #weights: Float32Array = new Float32Array();
  #wordNoise: readonly number[] = [];
  #cellBeforeRollout = 0;

  constructor(puzzle: Puzzle, mostWidth: number, course: Course, locked: readonly PlacedWord[] = []) {
    const { rules, rows, columns } = puzzle;
    this.#puzzle = puzzle;
    this.#course = course;
    this.#height = Math.min(rows, columns);
    this.#cellCount = rows * columns;

    const usable = puzzle.words
      .filter((word) => isPlaceable(word, puzzle) && word.length <= MOST_LETTERS)
      .map((word) => describeWord(this.#spelt(word), rules));
    const required = new Set(locked.map(({ text }) => this.#spelt(text)));
    const words = shortlistOf(usable, this.#cellCount, required).sort((a, b) => a.text.length - b.text.length);
    this.words = words.map(({ text }) => text);
    this.#supply = new Supply(words, rules);
    this.valuation = new Valuation(this.#supply, words.length);

    this.#kernel = createKernel(puzzle, this.words);
    this.#kernel.sweepParameters = KERNEL_PARAMETERS;
    this.#kernel.createSweep(
      this.#height,
      Math.max(rows, columns),
      mostWidth,
      rolloutWidthFor(mostWidth, SWEEP.rolloutTime),
    );
    for (const word of locked) this.#lock(word);
    if (locked.length > 0) this.#kernel.makeWayForLocks();
    // The kernel allocates nothing from here on, so the view stays good.
    this.values = this.#kernel.sweepValues;
  }

  #spelt(word: string): string {
    return this.#course.isBackwards ? word.split('').reverse().join('') : word;
  }

  /** The kernel's number for a cell of the puzzle. */
  #cellAt({ row, column }: Cell): number {
    const { rows, columns } = this.#puzzle;
    const cell = rows <= columns ? column * rows + row : row * columns + column;
    return this.#course.isBackwards ? this.#cellCount - 1 - cell : cell;
  }

  #lock(word: PlacedWord): void {
    const { rows, columns } = this.#puzzle;
    const first = Math.min(...cellsOfWord(word).map((cell) => this.#cellAt(cell)));
    const direction = DIRECTIONS.indexOf(rows <= columns ? word.direction : turned(word.direction));
    this.#kernel.lockSweepWord(this.words.indexOf(this.#spelt(word.text)), first, direction);
  }

  /** After the last cell, where no state could go on, and before the first `begin`. */
  get isOver(): boolean {
    return this.cell === this.#cellCount || this.stateCount === 0;
  }

  get isAtTopOfColumn(): boolean {
    return this.cell % this.#height === 0;
  }

  get isBetweenColumns(): boolean {
    return this.cell > 0 && this.isAtTopOfColumn;
  }

  /** Starts from the empty grid. `noise` gives the points to add to each word's value there. */
  begin(weights: Float32Array, noise: () => number): void {
    this.#weights = weights;
    this.#wordNoise = this.words.map(noise);
    this.cell = 0;
    this.stateCount = 1;
    this.#kernel.beginSweep();
  }

  // The next four make one cell, in this order.

  /** At the top of a column only. */
  valueColumn(): void {
    const areaLeft = this.#cellCount - this.cell;
    const partLeft = (areaLeft - this.#height) / this.#cellCount;
    const sampleSize = this.#kernel.sampleFreeWords();
    const freeShares = Float32Array.from(this.#kernel.freeWordCounts, (count) => count / sampleSize);
    this.#supply.update(freeShares, areaLeft);
    this.valuation.write(this.values, this.#weights, partLeft);
    this.#wordNoise.forEach((points, word) => (this.values[WORD_VALUES + word]! += points * Math.sqrt(partLeft)));
  }

  findThreshold(width: number): void {
    this.#kernel.beginCell(this.cell, width);
  }

  /** Returns the evaluation of the last state's best child: even of one below the threshold, with `findsBest`. */
  expand(first: number, end: number, findsBest = false): number {
    return this.#kernel.expandAtCell(first, end, findsBest);
  }

  endCell(): void {
    const { part, parts } = this.#course;
    this.stateCount = this.#kernel.endCell();
    this.cell++;
    if (this.cell === SWEEP.cellsInCommon) this.stateCount = this.#kernel.keepSweepPart(part, parts);
  }

  /** Between columns. Only about so many of the best states go on, until `endRollout` brings the others back. */
  beginRollout(width: number): void {
    this.#cellBeforeRollout = this.cell;
    this.stateCount = this.#kernel.beginSweepRollout(width);
  }

  endRollout(): void {
    this.cell = this.#cellBeforeRollout;
    this.stateCount = this.#kernel.endSweepRollout();
  }

  scoreOf(state: number): number {
    return this.#kernel.sweepScoreOf(state);
  }

  evaluationOf(state: number): number {
    return this.#kernel.sweepEvaluationOf(state);
  }

  parentOf(state: number): number {
    return this.#kernel.sweepParentOf(state);
  }

  /** After `endCell`: where in `values` lie the numbers that add up to a state's evaluation, with its score. */
  traceOf(state: number): Int32Array {
    return this.#kernel.sweepTrace.slice(0, this.#kernel.traceSweepState(state));
  }

  /** The words that have begun so far, the puzzle's way round. */
  cellsOf(state: number): Cells {
    this.#kernel.drawSweepState(state);
    const letters = this.#kernel.sweepLetters;
    const { rows, columns } = this.#puzzle;
    const letterAt = (row: number, column: number): string =>
      ALPHABET[letters[this.#cellAt({ row, column })]! - 1] ?? BLANK;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => letterAt(row, column)).join(''),
    );
  }

  /** Of a sweep that is over. */
  best(): Found | null {
    if (this.stateCount === 0) return null;
    let best = 0;
    for (let state = 1; state < this.stateCount; state++) if (this.scoreOf(state) > this.scoreOf(best)) best = state;
    return this.scoreOf(best) > 0 ? { cells: this.cellsOf(best), score: this.scoreOf(best) } : null;
  }
}
