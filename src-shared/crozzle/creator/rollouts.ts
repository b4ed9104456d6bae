// A wide iteration of the beam or the sweep has no full grid before its end. So now and then a rollout, a narrow
// search, runs ahead from the iteration's best states to a full grid. That is what the user sees meanwhile, and what is
// kept if the run is cut short.

/** As parts of the time for iterations. */
const STARTS = [0.2, 0.3, 0.4, 0.55, 0.7, 0.8, 0.9, 0.95];

/** For a rollout that takes that part of the time. A later one has less far to go, and the last is the widest. */
export function rolloutWidthFor(widthOfIteration: number, partOfTime: number, progress = 1): number {
  return Math.floor((widthOfIteration * partOfTime) / (1 - Math.min(progress, STARTS.at(-1)!)));
}

export class RolloutSchedule {
  #startsPassed = 0;

  /** True once for each start. Those that were missed are not made up for. */
  isDue(progress: number): boolean {
    const before = this.#startsPassed;
    this.#startsPassed = Math.max(before, STARTS.filter((start) => start <= progress).length);
    return this.#startsPassed > before && progress < 1;
  }
}
