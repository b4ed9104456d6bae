// The sweep: a beam search over cells, for rules under which cells score and groups may be many.
//
// Such a crozzle is a packing, and growing it word by word leaves slivers that no word fits, which show only at the
// end. The sweep instead goes down each column in turn, and at each cell decides which words begin there. All the
// states that it compares have settled the same cells, so a wasted cell counts at once. It is dynamic programming
// over a broken profile, cut down to the `width` best states.
//
// A gain below is in the mean score, on generated lists of the contests' sizes. Twice the time gains about 0.3%.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { generatorFor } from '../../../games/random';
import { RolloutSchedule, rolloutWidthFor } from '../rollouts';
import type { Builder, Found, SearchRequest } from '../types';
import { SWEEP } from './parameters';
import { courseOf, WidthSchedule, type SweepTeam } from './schedule';
import { Sweeper } from './sweeper';
import { modelFor } from './weights';

/** What one call of `advance` allows. The driver yields when it is used up, and goes on in the next. */
interface Slice {
  statesLeft: number;
  /** Through the time for iterations, from 0 to 1. */
  readonly progress: number;
}

export class SweepSearch implements Builder {
  readonly end = SWEEP.iterationsEnd;
  readonly polishWarmth = SWEEP.polishWarmth;
  isOver = false;
  readonly #request: SearchRequest;
  readonly #sweeper: Sweeper;
  readonly #driver: Generator<void>;
  #slice: Slice = { statesLeft: 0, progress: 0 };
  #statesExpanded = 0;
  #found: Found | null = null;

  constructor(request: SearchRequest, { mostWidth, threads }: SweepTeam) {
    const { puzzle, locked, seed, thread = 0 } = request;
    this.#request = request;
    // Every other thread sweeps from the opposite corner, and so misses other grids: 0.4% over two seeds.
    this.#sweeper = new Sweeper(puzzle, mostWidth, courseOf(seed, thread, threads), locked);
    this.#driver = this.#drive(new WidthSchedule(puzzle, mostWidth));
  }

  *#drive(widths: WidthSchedule): Generator<void> {
    const sweeper = this.#sweeper;
    const weights = modelFor(this.#request.puzzle.rules).weights;
    const generator = generatorFor(3, this.#request.seed);
    const rollouts = new RolloutSchedule();

    // Step 1. Iterative widening. Each iteration starts again from the empty grid with a wider beam, and tells what
    // the next will cost. One that never came near its width would be no better for a wider one.
    for (let wasFull = true; wasFull && widths.beginIteration(this.#slice.progress);) {
      sweeper.begin(weights, () => SWEEP.wordNoise * (2 * uniformFloat64(generator) - 1));
      wasFull = false;
      let rolloutWidth = 0;

      while (!sweeper.isOver) {
        while (this.#slice.statesLeft === 0) yield;
        const { progress } = this.#slice;

        // Step 2. Rollout. Now and then the iteration waits, while a narrow beam runs from its best states to a full
        // grid, for whoever watches the run or stops it early.
        if (rolloutWidth === 0 && sweeper.isBetweenColumns && rollouts.isDue(progress)) {
          rolloutWidth = rolloutWidthFor(widths.widthFrom(sweeper.cell, progress), SWEEP.rolloutTime, progress);
          if (rolloutWidth >= SWEEP.leastWidth) sweeper.beginRollout(rolloutWidth);
          else rolloutWidth = 0;
        }
        const width = rolloutWidth || widths.takeWidth(sweeper.cell, progress);
        wasFull ||= rolloutWidth === 0 && sweeper.stateCount > width / 2;

        // Step 3. Valuation. At the top of a column, value each word and each pattern of letters by the words left.
        if (sweeper.isAtTopOfColumn) sweeper.valueColumn();

        // Step 4. Pruning threshold. Expand a sample, to learn what evaluation about `width` children will beat.
        sweeper.findThreshold(width);

        // Step 5. Expansion (kernel/sweep/children.ts). Settle the cell in every way, and keep each child that beats
        // the threshold. The evaluation's look-ahead gains 0.8%, of which the preview gives about half. Keeping only
        // the best of children with equal rows gains 0.3%.
        for (let done = 0; done < sweeper.stateCount;) {
          while (this.#slice.statesLeft === 0) yield;
          const count = Math.min(this.#slice.statesLeft, sweeper.stateCount - done);
          sweeper.expand(done, done + count);
          done += count;
          this.#slice.statesLeft -= count;
          this.#statesExpanded += count;
        }

        // Step 6. The children become the states. After the first few cells, the threads of one direction each keep
        // their own part of them: with eight threads, 0.3% over other seeds alone.
        sweeper.endCell();
        if (!sweeper.isOver) continue;

        // Step 7. Keep the best full grid. Then end the slice, since only the next tells how long all that took.
        const found = sweeper.best();
        if (found && found.score > this.bestScore) this.#found = found;
        if (rolloutWidth > 0) sweeper.endRollout();
        rolloutWidth = 0;
        yield;
      }
    }
  }

  advance(steps: number, progress: number): void {
    this.#slice = { statesLeft: Math.ceil(steps * SWEEP.statesInStep), progress: progress / SWEEP.iterationsEnd };
    this.isOver = this.#driver.next().done === true;
  }

  /** Threads share nothing, so none waits for another. */
  standAside(): void {}

  get steps(): number {
    return Math.ceil(this.#statesExpanded / SWEEP.statesInStep);
  }

  get bestScore(): number {
    return this.#found?.score ?? 0;
  }

  best(): Found | null {
    return this.#found;
  }
}
