import type { Found } from '../../src-shared/crozzle/creator/types';
import type { Cells, PlacedWord, Puzzle } from '../../src-shared/crozzle/puzzle';

export const DEFAULT_SECONDS = 30;
export const MAKING_SECONDS = 3;
/** A week: well within what a timer can count. */
export const MAX_SECONDS = 604_800;
export const MAX_SEED = 0xffff_ffff;
/** More than a thread of the beam or the sweep manages. It sizes the team's memory. */
export const STEPS_A_SECOND = 200_000;

export interface CreationOptions {
  readonly puzzle: Puzzle;
  /** DEFAULT_SECONDS unless given, or no limit where `steps` is given. */
  readonly seconds?: number | undefined;
  /** For each thread. */
  readonly steps?: number | undefined;
  readonly threads?: number | undefined;
  readonly seed?: number | undefined;
  readonly target?: number | undefined;
  readonly start?: Cells | undefined;
  readonly locked?: readonly PlacedWord[] | undefined;
  /** For a search that does not go by points: the score of a valid grid. */
  readonly rate?: ((cells: Cells) => number) | undefined;
  /** Hears of the first grid at once, then of about ten a second, and always of the last. */
  readonly onImprovement?: ((found: Found, seconds: number) => void) | undefined;
}

export type StopReason = 'time' | 'settled' | 'target' | 'steps' | 'interrupt' | 'impossible' | 'failed';

export interface Creation {
  readonly found: Found | null;
  readonly seconds: number;
  /** Made by all the threads together. */
  readonly steps: number;
  readonly seed: number;
  /** 'failed' where every thread did. There may be a grid all the same, though a poor one. */
  readonly stopped: StopReason;
  /** Why no crozzle can meet the rules, where it stopped as 'impossible'. */
  readonly impossibility?: string;
  /** A sentence for each thread that died or offered an invalid grid. */
  readonly failures: readonly string[];
}

export interface RunningCreation {
  readonly stop: () => void;
  /** Never rejects. */
  readonly finished: Promise<Creation>;
}
