import type { Size } from '../../puzzle';
/** Indices of `signals`. */
export declare const SIGNAL: {
  readonly lock: 0;
  readonly stagesOpened: 1;
  readonly isOver: 2;
};
/** Indices of `state`. */
export declare const STATE: {
  readonly pass: 0;
  readonly passSeed: 1;
  readonly plannedWidth: 2;
  readonly width: 3;
  readonly stage: 4;
  /** Of the stage's states: how many there are, how many a thread has taken, and how many are done. */
  readonly states: 5;
  readonly claimed: 6;
  readonly finished: 7;
  readonly nodes: 8;
  /** How far this pass's cuts lie above the last pass's. */
  readonly lead: 9;
  readonly passBegan: 10;
  readonly work: 11;
  readonly lastPassTime: 12;
  readonly lastPassWork: 13;
  readonly stageEffort: 14;
};
/** The bytes, and the widest beam that they can hold. It can be sent to another thread. */
export interface CommonMemory {
  readonly buffer: SharedArrayBuffer;
  readonly mostWidth: number;
}
/** A word has three stages at least: it covers 2 x 2 cells, and counts one itself. */
export declare function stageCountOf({ rows, columns }: Size): number;
export declare function bucketCapacity(width: number): number;
export interface Commons {
  readonly mostWidth: number;
  readonly state: Float64Array;
  readonly signals: Int32Array;
  /** By stage, for this pass and the last: the lowest key kept, and the effort for each state of the width. */
  readonly cuts: Float32Array;
  readonly lastCuts: Float32Array;
  readonly costs: Float32Array;
  readonly lastCosts: Float32Array;
  /** By stage: how many candidates wait, and the key that another must beat. */
  readonly counts: Int32Array;
  readonly floors: Float32Array;
  /** The nodes of the stage in hand. */
  readonly frontier: Int32Array;
  /** Each node is its parent and a move. Node 0 is the empty board. */
  readonly tree: Int32Array;
  /** A ring of buckets, one for each stage ahead. */
  readonly candidates: Int32Array;
}
/** Large enough for a run of this many steps in all, within the bound. Pages cost nothing until they are used. */
export declare function createCommonMemory(size: Size, steps: number): CommonMemory;
export declare function viewCommons(size: Size, { buffer, mostWidth }: CommonMemory): Commons;
