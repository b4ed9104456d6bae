import type { Rules } from '../../src-shared/crozzle/rules/rules';

export interface Fitting {
  readonly rules: Rules;
  /** The word lists' paths, folder by folder. */
  readonly listFiles: readonly (readonly string[])[];
  /** Whether the lists that are made from them are long ones that favour short and rich words. */
  readonly isTilted: boolean;
  /** Whether they are for large grids instead, which have weights of their own in the beam. */
  readonly isLarge: boolean;
  /** Of regression, each on new lists. */
  readonly rounds: number;
  /** Of the beam's calibration, each on one new list. The sweep has none. */
  readonly trials: number;
  /** New lists on which a wide beam is watched, and then imitated. The sweep has none. */
  readonly lessons: number;
  /** Of the searches that the weights are tried in. Each search has its own default. */
  readonly width: number | undefined;
  readonly seed: number;
  /** The rules whose weights the fit starts from. */
  readonly from: Rules;
  /** Whether it starts from zeros instead. */
  readonly isFromZero: boolean;
  /** The kernel that traces the beam's features. Only the beam's rounds and lessons need it. */
  readonly binary: Uint8Array | undefined;
}

/** A file of weights, as it is after so many lists. */
export interface Fitted {
  readonly lists: number;
  /** From the creator's folder. */
  readonly file: string;
  readonly contents: object;
}
