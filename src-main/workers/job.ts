import type { Team } from '../../src-shared/crozzle/creator/team';
import type { Found } from '../../src-shared/crozzle/creator/types';
import type { Cells, PlacedWord, Puzzle } from '../../src-shared/crozzle/puzzle';

/** What one thread is asked to do. It answers with an `Answer` for each improvement, and exits when it is done. */
export interface Job {
  readonly puzzle: Puzzle;
  readonly start: Cells | undefined;
  readonly locked: readonly PlacedWord[] | undefined;
  readonly team: Team | undefined;
  readonly thread: number;
  readonly seed: number;
  /** On the clock of `now()`. Like the next two, it is Infinity where it sets no limit. */
  readonly deadline: number;
  readonly steps: number;
  readonly target: number;
  /** Shared memory, since a busy thread reads no messages. */
  readonly stopFlag: Int32Array;
  /** Shared too: the steps made by all the threads. */
  readonly stepCount: BigInt64Array;
}

/** The last may say instead that more time would not beat a score. */
export type Answer = Found | { readonly settledOn: number };

export function createStepCount(): BigInt64Array {
  return new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
}

export function createStopFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export function raise(flag: Int32Array): void {
  Atomics.store(flag, 0, 1);
}

export function isRaised(flag: Int32Array): boolean {
  return Atomics.load(flag, 0) === 1;
}
