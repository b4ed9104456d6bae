// The sweep's settings, the same for every list. The fitted weights are in weights/.
import type { KernelExports } from '../kernel-binary';

export const SWEEP = {
  /** The part of the run after which the polish takes over. */
  iterationsEnd: 0.95,
  polishWarmth: 0.25,
  /** The part of the time for iterations that each rollout takes. */
  rolloutTime: 0.004,

  /** Of the first iteration. A narrower beam often finds no way on. */
  leastWidth: 40,
  /** Each iteration is this many times as wide as the last, until one has to take all the time that is left… */
  growth: 8,
  /** …which is when the next would take more than this part of it. */
  mostForEarlyIteration: 0.15,
  /** An iteration narrower than this part of the last would not beat it, and is not begun. */
  leastGrowth: 0.4,
  /** After so many cells the threads of one direction part ways: there are states enough, and little work is doubled. */
  cellsInCommon: 3,
  /** In points, on each word's value. Other seeds, and repeats of the widest iteration, then search elsewhere. */
  wordNoise: 1,

  /** About as long as a step of the other searches. */
  statesInStep: 16,
  /** For all threads together. A run that could afford more repeats its widest iteration. */
  mostBytes: 900e6,
  /** For each state of the width: itself, a child, their history, and spare room. */
  bytesOfWidth: 500,
};

/** A margin is in points: how far below the pruning threshold a child's estimate may lie, and still be looked at. */
export const KERNEL_PARAMETERS: KernelExports['sweepParameters'] = {
  /** So many parents tell the threshold to within a few percent of the width. */
  thresholdSample: 1500,
  /** So many states tell well enough which words are left. */
  freeWordSample: 48,
  /** What a down word may gain by the look-ahead… */
  downWordMargin: 8,
  /** …and then by an across word from its first letter. */
  acrossStartMargin: 24,
  /** What an across word may gain by the look-ahead. That is much, where its second letter suits a good down word… */
  acrossWordMargin: 28,
  /** …but little more than the preview shows. */
  previewMargin: 6,
};
