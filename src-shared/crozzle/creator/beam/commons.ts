// The memory that all the threads of one beam share. Apart from `signals`, it is changed only under a lock.
import type { Size } from '../../puzzle';
import { THIRDS } from './features';
import { CHILD_FIELDS, MEMO_FIELDS, MOST_MOVES, MOST_PLACED, STAGES_AHEAD, STAGES_OF_100_CELLS } from './records';
import { NODE_FIELDS } from './tree';
import { BEAM } from './tuning';
import { windowOf } from './window';

/** Indices of `signals`. */
export const SIGNAL = { bucketsLock: 0, sharesLock: 1, deals: 2, isOver: 3, threads: 4 } as const;

const SHARES = 32;
const SIDES = 2;

/** Indices of `state`. */
export const STATE = {
  pass: 0,
  passSeed: 1,
  plannedWidth: 2,
  width: 3,
  /** The one opened last. */
  stage: 4,
  nodes: 5,
  /** How far this pass's cuts lie above the last pass's. */
  lead: 6,
  passBegan: 7,
  work: 8,
  lastPassTime: 9,
  lastPassWork: 10,
  stageEffort: 11,
  /** Of the tree that `demand` was read from. */
  demandNodes: 12,
} as const;

/** The bytes, and the widest beam that they can hold. It can be sent to another thread. */
export interface CommonMemory {
  readonly buffer: SharedArrayBuffer;
  readonly mostWidth: number;
}

/** A stage is an area plus a count of words, and there are fewer words than half the cells. */
function stageCountOf({ rows, columns }: Size): number {
  return Math.ceil((rows + 1) * (columns + 1) * 1.5) + STAGES_AHEAD;
}

export function bucketCapacity(width: number): number {
  return 2 * width + 32;
}

/** The first field of the stage's bucket in `candidates`. Without `| 0` it would be a float, and slow. */
export function bucketOf({ state }: Commons, stage: number): number {
  return (stage % STAGES_AHEAD) * bucketCapacity(state[STATE.plannedWidth]! | 0) * CHILD_FIELDS;
}

type ViewOf<View> = (new (buffer: SharedArrayBuffer, offset: number, length: number) => View) & {
  BYTES_PER_ELEMENT: number;
};
type Carve = <View>(type: ViewOf<View>, length: number) => View;

export interface Commons {
  readonly mostWidth: number;
  /** About the stage of a full grid. */
  readonly fullStage: number;
  readonly state: Float64Array;
  readonly signals: Int32Array;
  /** By stage, for this pass and the last: the lowest key kept, and the effort for each state of the width. */
  readonly cuts: Float32Array;
  readonly lastCuts: Float32Array;
  readonly costs: Float32Array;
  readonly lastCosts: Float32Array;
  /** For each word, in the last pass. */
  readonly demand: Float32Array;
  /** By stage: how many candidates wait, and the key that another must beat. */
  readonly counts: Int32Array;
  readonly floors: Float32Array;
  /** By side, as in frontier.ts: the nodes of its stage, and the memo of each. */
  readonly frontier: Int32Array;
  readonly memos: Int32Array;
  /** By side: the first node that its stage added to the tree, its states, and those not yet handed in. */
  readonly firstNodes: Int32Array;
  readonly planted: Int32Array;
  readonly unfinished: Int32Array;
  /** The stretch of the frontier that each thread has yet to take. These alone are under `sharesLock`. */
  readonly shareStarts: Int32Array;
  readonly shareEnds: Int32Array;
  readonly tree: Int32Array;
  /** A ring of buckets, one for each stage ahead. */
  readonly candidates: Int32Array;
}

function layOut(grid: Size, mostWidth: number, carve: Carve): Commons {
  const size = windowOf(grid);
  const stages = stageCountOf(size);
  return {
    mostWidth,
    fullStage: (size.rows + 1) * (size.columns + 1) * (STAGES_OF_100_CELLS / 100),
    state: carve(Float64Array, Object.keys(STATE).length),
    signals: carve(Int32Array, Object.keys(SIGNAL).length),
    cuts: carve(Float32Array, stages),
    lastCuts: carve(Float32Array, stages),
    costs: carve(Float32Array, stages),
    lastCosts: carve(Float32Array, stages),
    demand: carve(Float32Array, THIRDS * MOST_PLACED),
    counts: carve(Int32Array, stages),
    floors: carve(Float32Array, stages),
    frontier: carve(Int32Array, SIDES * mostWidth),
    memos: carve(Int32Array, SIDES * MOST_MOVES * mostWidth * MEMO_FIELDS),
    firstNodes: carve(Int32Array, SIDES),
    planted: carve(Int32Array, SIDES),
    unfinished: carve(Int32Array, SIDES),
    shareStarts: carve(Int32Array, SHARES),
    shareEnds: carve(Int32Array, SHARES),
    tree: carve(Int32Array, NODE_FIELDS * stages * mostWidth),
    candidates: carve(Int32Array, STAGES_AHEAD * bucketCapacity(mostWidth) * CHILD_FIELDS),
  };
}

function bytesFor(size: Size, mostWidth: number): number {
  let bytes = 0;
  layOut(size, mostWidth, (type, length) => {
    bytes += length * type.BYTES_PER_ELEMENT;
    return new type(new SharedArrayBuffer(0), 0, 0);
  });
  return bytes;
}

const TYPICAL_WIDTH = 100_000;

/** Large enough for a run of this many steps in all, within the bound. Pages cost nothing until they are used. */
export function memoryForRun(size: Size, steps: number): CommonMemory {
  const affordable = (BEAM.mostBytes * TYPICAL_WIDTH) / bytesFor(size, TYPICAL_WIDTH);
  const { rows, columns } = windowOf(size);
  const useful = (2 * steps) / (rows * columns) + BEAM.firstWidth;
  return memoryOfWidth(size, Math.floor(Math.min(affordable, useful)));
}

export function memoryOfWidth(size: Size, mostWidth: number): CommonMemory {
  return { buffer: new SharedArrayBuffer(bytesFor(size, mostWidth)), mostWidth };
}

export function viewCommons(size: Size, { buffer, mostWidth }: CommonMemory): Commons {
  let offset = 0;
  return layOut(size, mostWidth, (type, length) => {
    const view = new type(buffer, offset, length);
    offset += length * type.BYTES_PER_ELEMENT;
    return view;
  });
}
