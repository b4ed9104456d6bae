// When a run may end early. Nothing here proves a score to be the best: it is only that trial after trial ends on it.
import type { Puzzle } from '../puzzle';

export const SETTLING = {
  /** Trials on a larger puzzle hardly ever agree, so it does not pay for them. Either bound makes it small. */
  mostCells: 100,
  mostWords: 20,
  /** Each is a whole cooling of the annealer from nothing. Together they take about half a second. */
  trials: 24,
  trialSteps: 10_000,
  /** Trials that may end below the best score. With more the puzzle is hard enough to hide a better one. */
  mostMisses: 2,
  /** For the beam or the sweep, which find dense blocks that the annealer seldom does. */
  builderSteps: 30_000,
  /** Parts of the run: for starting, and for the trials. A run that is shorter has little to save. */
  startingTime: 0.1,
  trialsTime: 0.6,
};

export function isSmall({ rows, columns, words }: Puzzle): boolean {
  return rows * columns <= SETTLING.mostCells || words.length <= SETTLING.mostWords;
}

/** `scores` are those of the trials so far. */
export function mayStillSettle(scores: readonly number[], bestScore: number, progress: number): boolean {
  const isOnTime = progress < SETTLING.startingTime + (SETTLING.trialsTime * scores.length) / SETTLING.trials;
  return isOnTime && scores.filter((score) => score < bestScore).length <= SETTLING.mostMisses;
}
