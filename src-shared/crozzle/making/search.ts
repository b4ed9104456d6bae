// Lays out a whole list, by having the annealer pack it onto one board after another.
import { Packer, type Attempt } from '../creator/anneal/packer';
import type { Found, Search } from '../creator/types';
import { groupsOf, layOut } from '../judging/layout';
import type { Cells, PlacedWord, Size } from '../puzzle';
import { familiesOf } from './families';
import { CROSSING, MAKING, SHRINKING } from './parameters';
import { forPage, movedTo, shapesBelow, shifted, withinLimits } from './shapes';
import { extentOf, scoreOf, sizeOf, standingFrom, standingOf, type Standing } from './standing';

export interface LayoutRequest {
  /** Two of them at least must share a letter. */
  readonly answers: readonly string[];
  readonly seed: number;
  readonly unlike?: readonly Cells[] | undefined;
  /** The best score of all the threads, in memory that they share. */
  readonly leadingScore?: BigInt64Array | undefined;
}

/** It yields after each burst of steps, so that its thread can look at the clock. */
type Phase<Result = void> = Generator<void, Result, void>;

const BURST_STEPS = 50;

export class LayoutSearch implements Search {
  isOver = false;
  readonly #families: readonly (readonly string[])[];
  readonly #words: readonly string[];
  readonly #longest: number;
  readonly #unlike: readonly Cells[];
  readonly #leadingScore: BigInt64Array;
  readonly #packer: Packer;
  readonly #phases = this.#improve();
  #best: Found = { cells: [], score: 0 };
  #progress = 0;

  /** This already makes the first layout. */
  constructor({ answers, seed, unlike = [], leadingScore = new BigInt64Array(1) }: LayoutRequest) {
    this.#families = familiesOf(answers);
    this.#words = this.#families.flat();
    this.#longest = Math.max(...this.#words.map(({ length }) => length));
    this.#unlike = unlike;
    this.#leadingScore = leadingScore;
    this.#packer = new Packer(this.#words, seed);
    Array.from(this.#open());
  }

  get steps(): number {
    return this.#packer.steps;
  }

  get bestScore(): number {
    return this.#best.score;
  }

  best(): Found {
    return this.#best;
  }

  advance(steps: number, progress: number): void {
    this.#progress = progress;
    const end = this.steps + steps;
    while (this.steps < end && !this.isOver) this.isOver = this.#phases.next().done === true;
  }

  get #own(): Standing {
    return standingFrom(this.#best.score);
  }

  get #leader(): Standing {
    return standingFrom(Number(Atomics.load(this.#leadingScore, 0)));
  }

  *#open(): Phase {
    const side = Math.max(this.#longest + 2, Math.ceil(Math.sqrt(MAKING.firstRoom * this.#words.join('').length)));
    const board = withinLimits({ rows: side, columns: side });
    this.#packer.begin({ ...board, mostGroups: this.#families.length, start: [], settings: SHRINKING });
    yield* this.#climb(this.#words.length, MAKING.openingPatience, Infinity);
    yield* this.#placeMissing(MAKING.openingPatience, Infinity);
  }

  *#improve(): Phase {
    yield* this.#placeMissing(MAKING.joinPatience, MAKING.endOfJoining / 2);
    yield* this.#join();
    yield* this.#shrink();
    yield* this.#cross();
  }

  /** Each missing word may take a piece more. */
  *#placeMissing(patience: number, end: number): Phase {
    const missing = this.#words.length - this.#own.words;
    if (missing === 0) return;
    this.#packer.begin(this.#withMargin(this.#pieces().flat(), this.#own.pieces + missing));
    yield* this.#climb(this.#words.length, patience, end);
  }

  /** Takes away a piece of a family that has several, and lays its words without it. */
  *#join(): Phase {
    const familyOf = new Map(this.#families.flatMap((family) => family.map((word) => [word, family])));
    for (let failures = 0; failures < 6 && this.#progress < MAKING.endOfJoining;) {
      const pieces = this.#pieces().sort((a, b) => a.length - b.length);
      const families = pieces.map(([word]) => familyOf.get(word!.text));
      const spare = pieces.filter((_, at) => families.lastIndexOf(families[at]) > at);
      if (spare.length === 0) return;
      const taken = spare[this.#packer.randomBelow(1 + this.#packer.randomBelow(spare.length))];
      this.#packer.begin(this.#withMargin(pieces.filter((piece) => piece !== taken).flat(), pieces.length - 1));
      const isJoined = yield* this.#climb(this.#own.words, MAKING.joinPatience / 6, MAKING.endOfJoining);
      failures = isJoined ? 0 : failures + 1;
    }
  }

  *#shrink(): Phase {
    const count = this.#words.length;
    let cut = MAKING.firstCut;
    let gainedAt = this.steps;
    for (let failures = 0; this.steps - gainedAt < MAKING.stall * count ** 2;) {
      const goal = this.#leader;
      if (this.#progress >= this.#endOfShrinking()) return;
      const size = Math.min(goal.size, 2 * sizeOf(extentOf(this.#best.cells)));
      const bold = shapesBelow(size * (1 - cut), this.#longest);
      const shapes = bold.length > 0 ? bold : shapesBelow(size, this.#longest);
      const board = shapes[failures % Math.min(shapes.length, MAKING.shapesTried)];
      if (!board) return;
      this.#packer.begin({ ...board, mostGroups: goal.pieces, start: this.#movedTo(board), settings: SHRINKING });
      const began = this.steps;
      const end = began + MAKING.attemptSteps + MAKING.attemptStepsOfWord * count;
      const isWanted = (): boolean => this.#progress < this.#endOfShrinking() && sizeOf(board) < this.#leader.size;
      do yield this.#packer.advance(BURST_STEPS, goal.words);
      while (this.#packer.best.words < goal.words && this.steps < end && isWanted());
      if (this.#packer.best.words >= goal.words) this.#offerBest();
      if (this.#leader.size < goal.size) [failures, gainedAt] = [0, this.steps];
      else failures++;
      if (this.steps - began > 10 * count) cut = Math.max(MAKING.leastCut, cut / 3);
    }
  }

  /** Only the thread with the best layout turns to crossings. */
  #endOfShrinking(): number {
    return this.#own.size === this.#leader.size ? MAKING.endOfShrinking : Infinity;
  }

  *#cross(): Phase {
    const { pieces, size } = this.#own;
    const [shorter, columns] = Object.values(extentOf(this.#best.cells)).sort((a, b) => a - b) as [number, number];
    const board = withinLimits({ rows: Math.max(shorter, Math.floor((2 * columns) / 3)), columns });
    this.#packer.begin({ ...board, mostGroups: pieces, start: this.#movedTo(board), settings: CROSSING });
    let seen = '';
    for (let gainedAt = this.steps; this.steps - gainedAt < (MAKING.stall * this.#words.length ** 2) / 4 && size;) {
      yield this.#packer.advance(BURST_STEPS + this.#words.length, this.#words.length + 1);
      const counts = Object.values(this.#packer.best).join();
      if (counts !== seen && this.#offerBest()) gainedAt = this.steps;
      seen = counts;
    }
  }

  /** Goes on with an attempt until it has enough words, or has gained none for so many steps, or the run reaches `end`. */
  *#climb(enoughWords: number, patience: number, end: number): Phase<boolean> {
    let { words } = this.#packer.best;
    for (let gainedAt = this.steps; words < enoughWords && this.steps - gainedAt < patience && this.#progress < end;) {
      yield this.#packer.advance(BURST_STEPS, enoughWords);
      if (this.#packer.best.words > words) [words, gainedAt] = [this.#packer.best.words, this.steps];
    }
    return this.#offerBest();
  }

  /** Keeps the attempt's best board if it is the best so far, and tells whether it was. */
  #offerBest(): boolean {
    const cells = forPage(this.#packer.drawBest());
    const score = scoreOf(standingOf(cells, this.#unlike));
    if (score <= this.#best.score) return false;
    this.#best = { cells, score };
    for (let known = 0n; known < score;) known = Atomics.compareExchange(this.#leadingScore, 0, known, BigInt(score));
    return true;
  }

  #pieces(): PlacedWord[][] {
    return groupsOf(layOut(this.#best.cells).runs).map((runs) => runs.map(({ word }) => word));
  }

  #movedTo(board: Size): PlacedWord[] {
    return movedTo(board, this.#best.cells, (limit) => this.#packer.randomBelow(limit));
  }

  /** Words of the best layout, with room for any other on each side. */
  #withMargin(words: readonly PlacedWord[], mostGroups: number): Attempt {
    const { rows, columns } = extentOf(this.#best.cells);
    const board = withinLimits({ rows: rows + 2 * this.#longest, columns: columns + 2 * this.#longest });
    const start = shifted(words, (board.rows - rows) >> 1, (board.columns - columns) >> 1);
    return { ...board, mostGroups, start, settings: SHRINKING };
  }
}
