import { type Commons } from './commons';
export declare class Stages {
  #private;
  constructor(commons: Commons);
  /** A bucket fills slowly, so its own floor long lets in what will not stay. The last pass tells what will. */
  floorOf(stage: number): number;
  /** Copies in the candidate whose record starts at `from`. */
  add(stage: number, records: Int32Array, from: number): void;
  /** Moves on to the next stage that has candidates, or to a new pass. False when the time allows none. */
  openNext(progress: number, seed: number): boolean;
}
