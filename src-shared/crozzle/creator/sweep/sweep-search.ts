// One thread's search at a level that is swept: ever wider passes, then the annealer.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { generatorFor } from '../../../games/random';
import { Polish } from '../polish';
import { rolloutWidthFor, RolloutSchedule } from '../rollouts';
import type { Found, Search, SearchRequest } from '../types';
import { weightsOf } from '../weights';
import { courseOf } from './course';
import { Sweeper } from './sweeper';
import { SWEEP, type SweepTeam } from './tuning';
import { Widths } from './widths';

export class SweepSearch implements Search {
  readonly #request: SearchRequest;
  readonly #sweeper: Sweeper;
  readonly #widths: Widths;
  readonly #weights: Float32Array;
  readonly #priceNoise: () => number;
  readonly #timetable = new RolloutSchedule();
  /** 0 unless the sweeper is scouting. */
  #scoutWidth = 0;
  #found: Found | null = null;
  #polish: Polish | undefined;
  /** A pass that never came near its width would be no better for a wider one. */
  #wasExhaustive = false;
  /** Of the cell in hand, and of the whole run. */
  #statesDone = 0;
  #allStates = 0;

  constructor(request: SearchRequest, { mostWidth, threads }: SweepTeam) {
    const { puzzle, seed, thread = 0 } = request;
    const generator = generatorFor(3, seed);
    this.#request = request;
    this.#sweeper = new Sweeper(puzzle, mostWidth, courseOf(seed, thread, threads));
    this.#widths = new Widths(puzzle, mostWidth);
    this.#weights = Float32Array.from(weightsOf(puzzle.rules));
    this.#priceNoise = () => SWEEP.priceNoise * (2 * uniformFloat64(generator) - 1);
  }

  get steps(): number {
    return Math.ceil(this.#allStates / SWEEP.statesInStep) + (this.#polish?.steps ?? 0);
  }

  get bestScore(): number {
    return this.#polish?.bestScore ?? this.#found?.score ?? 0;
  }

  best(): Found | null {
    return this.#polish?.best() ?? this.#found;
  }

  advance(steps: number, progress: number): void {
    const ofPasses = progress / SWEEP.passesEnd;
    // A pass begins only in the next call, whose progress tells what the last one cost.
    if (!this.#polish && (!this.#sweeper.isOver || this.#beginPass(ofPasses))) return this.#sweep(steps, ofPasses);
    this.#polish ??= new Polish({ ...this.#request, start: this.#found?.cells }, SWEEP.polishWarmth);
    this.#polish.advance(steps, progress);
  }

  #beginPass(progress: number): boolean {
    if (this.#wasExhaustive || !this.#widths.beginPass(progress)) return false;
    this.#sweeper.begin(this.#weights, this.#priceNoise);
    this.#wasExhaustive = true;
    return true;
  }

  #sweep(steps: number, progress: number): void {
    const sweeper = this.#sweeper;
    let allowed = Math.ceil(steps * SWEEP.statesInStep);
    while (allowed > 0 && !sweeper.isOver) {
      if (this.#statesDone === 0) this.#beginCell(progress);
      const count = Math.min(allowed, sweeper.stateCount - this.#statesDone);
      sweeper.kernel.expandStates(this.#statesDone, this.#statesDone + count);
      allowed -= count;
      this.#allStates += count;
      this.#statesDone = (this.#statesDone + count) % sweeper.stateCount;
      if (this.#statesDone === 0) sweeper.endCell();
    }
    if (sweeper.isOver) this.#arrive();
  }

  #arrive(): void {
    const found = this.#sweeper.best();
    if (found && found.score > this.bestScore) this.#found = found;
    if (this.#scoutWidth > 0) this.#sweeper.endScout();
    this.#scoutWidth = 0;
  }

  #sendScoutIfDue(progress: number): void {
    if (!this.#sweeper.isBetweenColumns || !this.#timetable.isDue(progress)) return;
    const width = rolloutWidthFor(this.#widths.ofPassFrom(this.#sweeper.cell, progress), progress);
    if (width < SWEEP.leastWidth) return;
    this.#scoutWidth = width;
    this.#sweeper.beginScout(width);
  }

  #beginCell(progress: number): void {
    if (this.#scoutWidth === 0) this.#sendScoutIfDue(progress);
    if (this.#scoutWidth > 0) return this.#sweeper.beginCell(this.#scoutWidth);
    const width = this.#widths.widthAt(this.#sweeper.cell, progress);
    if (this.#sweeper.stateCount > width / 2) this.#wasExhaustive = false;
    this.#sweeper.beginCell(width);
  }
}
