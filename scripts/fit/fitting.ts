import type { LevelName } from '../../src-shared/crozzle/levels';

export interface Fitting {
  readonly level: LevelName;
  readonly folders: readonly string[];
  readonly rounds: number;
  readonly trials: number;
  readonly seed: number;
  readonly weights: readonly number[];
  /** The kernel that traces the beam's features, where `needsTracing`. */
  readonly binary: Uint8Array | undefined;
}

/** The weights after so many lists. */
export interface Fitted {
  readonly lists: number;
  readonly weights: ArrayLike<number>;
}
