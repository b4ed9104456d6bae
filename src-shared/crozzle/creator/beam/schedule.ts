// Iterative widening against the clock. Each iteration measures what the next will cost, so the last ends with the run.
import { BEAM } from './parameters';
import type { Shared } from './shared-memory';

/** Decides what iterations there are. `progress` is the part of their time that is used. */
export interface Plan {
  /** The most width of the iteration that is to begin, or undefined if there is to be none. */
  planIteration(progress: number): number | undefined;
  /** How much of that width to use from this bucket on. Asked as each bucket opens. */
  widthAt(bucket: number, progress: number): number;
}

/** A wider iteration goes on for more buckets than the last one did, at about this part of the whole cost. */
const TAIL = 0.02;

/** The next rung of a ladder whose top is the width that the time allows. */
export function widthAfter(lastWidth: number, affordable: number, heedsDemand: boolean, isMeasured: boolean): number {
  // The last iteration may turn out cheaper than it looks, and then widens as it goes.
  const ofLastIteration = affordable * BEAM.roomToWiden;
  if (!isMeasured) return Math.min(ofLastIteration, BEAM.measuringWidth);
  const mostGrowth = heedsDemand && lastWidth <= BEAM.measuringWidth ? BEAM.mostGrowthForDemand : BEAM.mostGrowth;
  let width = affordable;
  while (width > mostGrowth * lastWidth) width /= BEAM.growth;
  return width < affordable ? width : ofLastIteration;
}

/** Every thread has one, and all that they know is in the shared memory. */
export class Schedule implements Plan {
  readonly #shared: Shared;
  readonly #heedsDemand: boolean;

  constructor(shared: Shared, heedsDemand: boolean) {
    this.#shared = shared;
    this.#heedsDemand = heedsDemand;
  }

  planIteration(progress: number): number | undefined {
    const { iteration, mostWidth, fullBucket } = this.#shared;
    this.#noteLastIteration(progress);
    if (iteration.number === 1) return Math.ceil(BEAM.firstWidth * Math.min(1, BEAM.bucketsAtFirstWidth / fullBucket));
    const affordable = Math.min(this.#affordableWidth(0, progress), BEAM.growth * mostWidth);
    const isWorthwhile = progress < 1 && affordable >= Math.max(1, BEAM.leastGrowth * iteration.width);
    if (!isWorthwhile) return undefined;
    // The second iteration measures, however narrow a short run makes it. In a large grid even the first does.
    const isMeasured = iteration.number > 2 || fullBucket > BEAM.bucketsAtFirstWidth;
    const width = widthAfter(iteration.plannedWidth, affordable, this.#heedsDemand, isMeasured);
    return Math.max(1, Math.floor(Math.min(width, mostWidth)));
  }

  widthAt(bucket: number, progress: number): number {
    const { iteration, gauges, costs } = this.#shared;
    if (iteration.bucket < bucket) {
      costs[iteration.bucket] = gauges.effortInBucket / iteration.width;
      // Not the effort that was expected: a wide iteration cannot fill its first buckets, and would seem quick.
      gauges.effort += gauges.effortInBucket;
    }
    return Math.max(1, Math.floor(Math.min(iteration.plannedWidth, this.#affordableWidth(bucket, progress))));
  }

  #noteLastIteration(progress: number): void {
    const { gauges, costs, lastCosts } = this.#shared;
    lastCosts.set(costs);
    costs.fill(0);
    gauges.lastDuration = progress - gauges.began;
    gauges.lastEffort = gauges.effort;
    gauges.began = progress;
    gauges.effort = 0;
  }

  /** The width at which the buckets from `first` on would use up the time that is left. */
  #affordableWidth(first: number, progress: number): number {
    const { iteration, gauges, lastCosts } = this.#shared;
    const time = gauges.lastDuration + progress - gauges.began;
    if (time <= 0 || iteration.number <= 1) return Infinity;
    let cost = 0;
    for (let bucket = 0; bucket < lastCosts.length; bucket++) {
      cost += lastCosts[bucket]! * (bucket < first ? TAIL : 1 + TAIL);
    }
    return ((1 - progress) * (gauges.lastEffort + gauges.effort)) / time / cost;
  }
}
