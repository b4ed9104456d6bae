import type { LevelName } from '../../src-shared/crozzle/rules/levels';

export interface Fitting {
  readonly level: LevelName;
  /** The word lists' paths, folder by folder. */
  readonly listFiles: readonly (readonly string[])[];
  /** Whether the lists that are made from them are long ones that favour short and rich words. */
  readonly isTilted: boolean;
  readonly rounds: number;
  readonly trials: number;
  /** Of the passes that the weights are tried in. Each search has its own default. */
  readonly width: number | undefined;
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
