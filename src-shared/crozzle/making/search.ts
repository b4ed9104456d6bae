// Lays out a whole list, by having the annealer pack it onto one board after another. See docs/search.md.
import { Packer } from '../creator/anneal/packer';
import type { Found, Search } from '../creator/types';
import type { Cells, PlacedWord, Size } from '../puzzle';
import { familiesOf } from './families';
import * as parameters from './parameters';
import { boardWith, forPage, fullestShapeOf, movedTo, piecesOf, shapesBelow, shifted, withinLimits } from './shapes';
import { extentOf, scoreOf, sizeOf, standingFrom, standingOf, type Standing } from './standing';

export interface LayoutRequest {
  /** Two of them at least must share a letter. */
  readonly answers: readonly string[];
  readonly seed: number;
  /** Layouts that are wanted only for lack of any other. */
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
  readonly #count: number;
  readonly #letters: number;
  readonly #longest: number;
  readonly #patience: parameters.Patience;
  readonly #unlike: readonly Cells[];
  readonly #leadingScore: BigInt64Array;
  readonly #packer: Packer;
  readonly #phases = this.#improve();
  #best: Found = { cells: [], score: 0 };
  #progress = 0;

  /** This already makes the first layout. */
  constructor({ answers, seed, unlike = [], leadingScore = new BigInt64Array(1) }: LayoutRequest) {
    this.#families = familiesOf(answers);
    const words = this.#families.flat();
    this.#count = words.length;
    this.#letters = words.join('').length;
    this.#longest = Math.max(...words.map(({ length }) => length));
    this.#patience = parameters.patienceFor(words.length);
    this.#unlike = unlike;
    this.#leadingScore = leadingScore;
    this.#packer = new Packer(words, seed);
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

  /** Grows a piece for each family on a roomy board. Words that are left over get more room, and then more pieces. */
  *#open(): Phase {
    this.#begin(boardWith(parameters.FIRST_ROOM * this.#letters, this.#longest), this.#families.length, []);
    yield* this.#climb(this.#count, this.#patience.growing);
    yield* this.#placeMissing(this.#families.length, this.#patience.growing);
    yield* this.#placeMissing(this.#count, this.#patience.opening);
  }

  /** In the order of what counts: words, pieces, size and crossings. */
  *#improve(): Phase {
    yield* this.#placeMissing(this.#count, this.#patience.joining, parameters.END_OF_PLACING);
    yield* this.#join();
    yield* this.#shrink();
    if (this.#isLeading) yield* this.#addCrossings();
  }

  *#placeMissing(mostPieces: number, patience: number, end = Infinity): Phase {
    if (this.#own.words === this.#count) return;
    const needed = this.#own.pieces + this.#count - this.#own.words;
    this.#beginWithMargin(piecesOf(this.#best.cells).flat(), Math.min(mostPieces, needed));
    yield* this.#climb(this.#count, patience, end);
  }

  /** Takes away a piece of a family that has several, mostly a small one, and lays its words without it. */
  *#join(): Phase {
    const familyOf = new Map(this.#families.flatMap((family) => family.map((word) => [word, family])));
    for (let failures = 0; failures < parameters.JOINING_FAILURES && this.#progress < parameters.END_OF_JOINING;) {
      const pieces = piecesOf(this.#best.cells).sort((a, b) => a.length - b.length);
      const families = pieces.map(([word]) => familyOf.get(word!.text));
      const spare = pieces.filter((_, at) => families.lastIndexOf(families[at]) > at);
      if (spare.length === 0) return;
      const taken = spare[this.#packer.randomBelow(1 + this.#packer.randomBelow(spare.length))];
      // Its words may have to lie end to end, so each failure brings more room.
      const margin = this.#longest * (1 + Math.min(failures, taken!.length));
      this.#beginWithMargin(pieces.filter((piece) => piece !== taken).flat(), pieces.length - 1, margin);
      const isJoined = yield* this.#climb(this.#own.words, this.#patience.joining, parameters.END_OF_JOINING);
      failures = isJoined ? 0 : failures + 1;
    }
  }

  /** Moves the layout to a board below the best size of all the threads, and lays the words that were cut off. */
  *#shrink(): Phase {
    const { easyAttempt, attempt, shrinking } = this.#patience;
    let cut = parameters.FIRST_CUT;
    let start = this.#best.cells;
    for (let failures = 0, gainedAt = this.steps; this.steps - gainedAt < shrinking && this.#mayShrink;) {
      const [goal, began] = [this.#leader, this.steps];
      const board = this.#nextBoard(cut, failures);
      if (!board) return;
      this.#begin(board, goal.pieces, this.#moved(start, board), parameters.shrinkingFor);
      const end = began + attempt;
      const isFull = (): boolean => this.#packer.best.words >= goal.words;
      do yield this.#packer.advance(BURST_STEPS, goal.words);
      while (!isFull() && this.steps < end && this.#mayShrink && sizeOf(board) < this.#leader.size);

      const reached = forPage(this.#packer.drawBest());
      // A full board that is no better is one that was not wanted, and would only come again.
      start = isFull() && !this.#offer(reached) ? [] : reached;
      if (this.#leader.size === goal.size) failures++;
      else [failures, gainedAt] = [0, this.steps];
      if (this.steps - began > easyAttempt) cut = Math.max(parameters.LEAST_CUT, cut / 2);
    }
  }

  /** Failure at one shape does not rule out another, so the roomiest few take turns. */
  #nextBoard(cut: number, failures: number): Size | undefined {
    // The leader's size says nothing where its layout is not wanted.
    const size = Math.min(this.#leader.size, 2 * sizeOf(extentOf(this.#best.cells)));
    const bold = shapesBelow(size * (1 - cut), this.#longest);
    const shapes = bold.length > 0 ? bold : shapesBelow(size, this.#longest);
    return shapes[failures % Math.min(shapes.length, parameters.SHAPES_TRIED)];
  }

  *#addCrossings(): Phase {
    const { cells } = this.#best;
    const board = fullestShapeOf(extentOf(cells));
    this.#begin(board, this.#own.pieces, this.#moved(cells, board), parameters.crossingFor);
    for (let gainedAt = this.steps; this.steps - gainedAt < this.#patience.crossing;) {
      const before = this.#packer.best.crossings;
      // Reading a large board takes as long as many steps.
      yield this.#packer.advance(BURST_STEPS + this.#count, this.#count + 1);
      if (this.#packer.best.crossings !== before && this.#offer(forPage(this.#packer.drawBest())))
        gainedAt = this.steps;
    }
  }

  /** Goes on until the board has enough words, or has gained none for so many steps, or the run reaches `end`. */
  *#climb(enoughWords: number, patience: number, end = Infinity): Phase<boolean> {
    let { words } = this.#packer.best;
    for (let gainedAt = this.steps; words < enoughWords && this.steps - gainedAt < patience && this.#progress < end;) {
      yield this.#packer.advance(BURST_STEPS, enoughWords);
      if (this.#packer.best.words > words) [words, gainedAt] = [this.#packer.best.words, this.steps];
    }
    return this.#offer(forPage(this.#packer.drawBest()));
  }

  /** Keeps a layout if it is this thread's best, and tells whether it was. */
  #offer(cells: Cells): boolean {
    const score = scoreOf(standingOf(cells, this.#unlike));
    if (score <= this.#best.score) return false;
    this.#best = { cells, score };
    for (let known = 0n; known < score;) known = Atomics.compareExchange(this.#leadingScore, 0, known, BigInt(score));
    return true;
  }

  #begin(board: Size, mostGroups: number, start: readonly PlacedWord[], settingsFor = parameters.growingFor): void {
    this.#packer.begin({
      ...board,
      mostGroups,
      start,
      settings: settingsFor({ words: this.#count, letters: this.#letters }),
    });
  }

  /** With some words of the best layout, and room for the others on each side. */
  #beginWithMargin(words: readonly PlacedWord[], mostGroups: number, margin = this.#longest): void {
    const { rows, columns } = extentOf(this.#best.cells);
    const board = withinLimits({ rows: rows + 2 * margin, columns: columns + 2 * margin });
    const start = shifted(words, (board.rows - rows) >> 1, (board.columns - columns) >> 1);
    this.#begin(board, mostGroups, start);
  }

  #moved(cells: Cells, board: Size): PlacedWord[] {
    return movedTo(board, cells, (limit) => this.#packer.randomBelow(limit));
  }

  get #own(): Standing {
    return standingFrom(this.#best.score);
  }

  get #leader(): Standing {
    return standingFrom(Number(Atomics.load(this.#leadingScore, 0)));
  }

  get #isLeading(): boolean {
    return this.#best.score >= scoreOf({ ...this.#leader, crossings: 0 });
  }

  /** Only a thread with the best size keeps time for crossings. */
  get #mayShrink(): boolean {
    return this.#progress < parameters.END_OF_SHRINKING || !this.#isLeading;
  }
}
