import type { Puzzle } from '../../puzzle';

/** Sweeps share nothing, and each has its part of the memory. */
export interface SweepTeam {
  readonly mostWidth: number;
  readonly threads: number;
}

/** One setting for every list. The fitted weights are in ../weights.json. */
export const SWEEP = {
  /** The part of the run after which the annealer takes over. */
  passesEnd: 0.95,
  polishWarmth: 0.25,

  /** Narrower passes often find no way on. */
  leastWidth: 40,
  /** Each pass is this many times as wide as the last, until one has to take all the time that is left. */
  passGrowth: 8,
  /** That is when the next would take more than this part of it. */
  mostForEarlyPass: 0.15,
  /** A pass much narrower than the last would not beat it. */
  leastGrowth: 0.4,
  /** After so many cells the threads of one direction part ways: there are states enough, and little work is doubled. */
  cellsInCommon: 3,
  /** In points. Other seeds, and repeats of the widest pass, then search elsewhere. */
  priceNoise: 1,

  /** About as long as a step of the other searches. */
  statesInStep: 16,
  /** For all threads together. A run that could afford more repeats its widest pass. */
  mostBytes: 900e6,
  /** Two generations of states, and their history. */
  bytesOfWidth: 500,
};

/** The widest pass that is of use to each of the threads, which make about so many steps in all. */
export function mostWidthFor({ rows, columns }: Puzzle, steps: number, threads: number): number {
  const useful = (steps * SWEEP.statesInStep) / (rows * columns);
  return Math.floor(Math.max(SWEEP.leastWidth, Math.min(useful, SWEEP.mostBytes / SWEEP.bytesOfWidth) / threads));
}
