// The memory that all the threads of one beam share, and the locks under which they change it.
import type { Size } from '../../puzzle';
import { BUCKETS_AHEAD, BUCKETS_OF_100_CELLS, CHILD_FIELDS, MOST_MOVES } from './layout';
import { BEAM } from './parameters';
import { DEMAND_AMOUNTS } from './prices';
import { NODE_FIELDS } from './tree';

/** The bytes, and the widest beam that they can hold. It can be sent to another thread. */
export interface SharedMemory {
  readonly buffer: SharedArrayBuffer;
  readonly mostWidth: number;
}

/** The iteration under way, in whole numbers. */
const ITERATION = {
  /** From 1. */
  number: 0,
  seed: 0,
  /** Its buckets are sized for this width. */
  plannedWidth: 0,
  /** What the time now allows of that. */
  width: 0,
  /** The one that was opened last. */
  bucket: 0,
  /** In its tree. */
  nodes: 0,
  /** In the tree that `demand` was read from. */
  demandNodes: 0,
};

/** What is measured as it goes. Times are parts of the time for all iterations, and efforts are the kernel's. */
const GAUGES = {
  /** How far its cutoffs lie above the last iteration's. */
  cutoffShift: 0,
  began: 0,
  effort: 0,
  effortInBucket: 0,
  lastDuration: 0,
  lastEffort: 0,
};

/** One thread's view of the memory. It is changed under the lock `buckets`, except where another is named. */
export interface Shared {
  readonly mostWidth: number;
  /** About the bucket of a full grid. */
  readonly fullBucket: number;
  readonly gauges: typeof GAUGES;
  readonly iteration: typeof ITERATION;
  readonly signals: Signals;
  /** As the last iteration measured it. */
  readonly demand: Float32Array;
  readonly tree: Int32Array;

  // By bucket.
  /** The lowest evaluation that was kept, in this iteration and the last. */
  readonly cutoffs: Float32Array;
  readonly lastCutoffs: Float32Array;
  /** The effort for each unit of width, likewise. */
  readonly costs: Float32Array;
  readonly lastCosts: Float32Array;
  /** How many candidates wait, and the evaluation that another must beat to have a chance. */
  readonly counts: Int32Array;
  readonly bounds: Float32Array;
  /** The candidates' records, in a ring of the buckets ahead, and the same memory as floats. */
  readonly candidates: Int32Array;
  readonly candidateFloats: Float32Array;

  // By the parity of a bucket, since two in a row may be open at once.
  /** The nodes of its states, and each node's CHILD_PARENT_MARGIN. */
  readonly frontier: Int32Array;
  readonly parentMargins: Float32Array;
  /** The first node that it added to the tree. */
  readonly firstNodes: Int32Array;
  /** How many states it has, and how many of those have yet to hand in their children. */
  readonly admitted: Int32Array;
  readonly unfinished: Int32Array;

  // By thread, and under the lock `queues`: the stretch of the frontier that it has yet to take.
  readonly queueStarts: Int32Array;
  readonly queueEnds: Int32Array;
}

const QUEUES = 32;
const PARITIES = 2;

/** A bucket takes this many candidates before the worse half is dropped. */
export function bucketCapacity(width: number): number {
  return 2 * width + 32;
}

type ViewOf<View> = (new (buffer: SharedArrayBuffer, offset: number, length: number) => View) & {
  BYTES_PER_ELEMENT: number;
};
/** Gives the next stretch of the memory. */
type Carve = <View>(type: ViewOf<View>, length: number) => View;

function layOut({ rows, columns }: Size, mostWidth: number, carve: Carve): Shared {
  const area = (rows + 1) * (columns + 1);
  // A bucket is an area plus a count of words, and there are fewer words than half the cells.
  const buckets = Math.ceil(area * 1.5) + BUCKETS_AHEAD;
  // First, since it needs the widest alignment.
  const gauges = viewGauges(carve(Float64Array, Object.keys(GAUGES).length));
  const candidates = carve(Int32Array, BUCKETS_AHEAD * bucketCapacity(mostWidth) * CHILD_FIELDS);
  return {
    mostWidth,
    fullBucket: area * (BUCKETS_OF_100_CELLS / 100),
    gauges,
    candidates,
    candidateFloats: new Float32Array(candidates.buffer, candidates.byteOffset, candidates.length),
    iteration: viewIteration(carve(Int32Array, Object.keys(ITERATION).length)),
    signals: new Signals(carve(Int32Array, Object.keys(SIGNAL).length)),
    demand: carve(Float32Array, DEMAND_AMOUNTS),
    cutoffs: carve(Float32Array, buckets),
    lastCutoffs: carve(Float32Array, buckets),
    costs: carve(Float32Array, buckets),
    lastCosts: carve(Float32Array, buckets),
    counts: carve(Int32Array, buckets),
    bounds: carve(Float32Array, buckets),
    frontier: carve(Int32Array, PARITIES * mostWidth),
    parentMargins: carve(Float32Array, PARITIES * MOST_MOVES * mostWidth),
    firstNodes: carve(Int32Array, PARITIES),
    admitted: carve(Int32Array, PARITIES),
    unfinished: carve(Int32Array, PARITIES),
    queueStarts: carve(Int32Array, QUEUES),
    queueEnds: carve(Int32Array, QUEUES),
    tree: carve(Int32Array, NODE_FIELDS * buckets * mostWidth),
  };
}

export function viewShared(size: Size, { buffer, mostWidth }: SharedMemory): Shared {
  let offset = 0;
  return layOut(size, mostWidth, (type, length) => {
    const view = new type(buffer, offset, length);
    offset += length * type.BYTES_PER_ELEMENT;
    return view;
  });
}

function bytesFor(size: Size, mostWidth: number): number {
  let bytes = 0;
  layOut(size, mostWidth, (type, length) => {
    bytes += length * type.BYTES_PER_ELEMENT;
    return new type(new SharedArrayBuffer(0), 0, 0);
  });
  return bytes;
}

export function memoryOfWidth(size: Size, mostWidth: number): SharedMemory {
  return { buffer: new SharedArrayBuffer(bytesFor(size, mostWidth)), mostWidth };
}

const TYPICAL_WIDTH = 100_000;

/** Large enough for a run of this many steps in all, within the bound. Pages cost nothing until they are used. */
export function memoryForRun(size: Size, steps: number): SharedMemory {
  const affordable = (BEAM.mostBytes * TYPICAL_WIDTH) / bytesFor(size, TYPICAL_WIDTH);
  const useful = (2 * steps) / (size.rows * size.columns) + BEAM.firstWidth;
  return memoryOfWidth(size, Math.floor(Math.min(affordable, useful)));
}

/** Makes views in which the cells of an array go by the names of a template's fields. */
function viewerOf<Fields extends object>(template: Fields): (cells: Int32Array | Float64Array) => Fields {
  class View {
    readonly cells: Int32Array | Float64Array;

    constructor(cells: Int32Array | Float64Array) {
      this.cells = cells;
    }
  }
  Object.keys(template).forEach((field, at) =>
    Object.defineProperty(View.prototype, field, {
      get(this: View) {
        return this.cells[at];
      },
      set(this: View, value: number) {
        this.cells[at] = value;
      },
    }),
  );
  return (cells) => new View(cells) as Fields;
}

const viewIteration = viewerOf(ITERATION);
const viewGauges = viewerOf(GAUGES);

const SIGNAL = { buckets: 0, queues: 1, deals: 2, isOver: 3, threads: 4 } as const;
type Lock = 'buckets' | 'queues';
const [FREE, HELD, CONTESTED] = [0, 1, 2];
/** No wait is longer, so a thread still hears of a stop, or of the death of the thread that it waits for. */
const WAIT_MILLISECONDS = 2;

/** The cells that are read and written atomically: two futex locks, two counters and a flag. */
class Signals {
  readonly #cells: Int32Array;

  constructor(cells: Int32Array) {
    this.#cells = cells;
  }

  get isOver(): boolean {
    return Atomics.load(this.#cells, SIGNAL.isOver) === 1;
  }

  /** Ends the iterations for all threads. */
  declareOver(): void {
    Atomics.store(this.#cells, SIGNAL.isOver, 1);
  }

  reopen(): void {
    Atomics.store(this.#cells, SIGNAL.isOver, 0);
  }

  get threads(): number {
    return Atomics.load(this.#cells, SIGNAL.threads);
  }

  /** Returns the new thread's number, from 0. */
  addThread(): number {
    return Atomics.add(this.#cells, SIGNAL.threads, 1);
  }

  tryLock(lock: Lock): boolean {
    return Atomics.compareExchange(this.#cells, SIGNAL[lock], FREE, HELD) === FREE;
  }

  /** False, without the lock, if the iterations end meanwhile. */
  lock(lock: Lock): boolean {
    if (this.tryLock(lock)) return true;
    while (Atomics.exchange(this.#cells, SIGNAL[lock], CONTESTED) !== FREE) {
      if (this.isOver) return false;
      Atomics.wait(this.#cells, SIGNAL[lock], CONTESTED, WAIT_MILLISECONDS);
    }
    return true;
  }

  unlock(lock: Lock): void {
    if (Atomics.exchange(this.#cells, SIGNAL[lock], FREE) === CONTESTED) Atomics.notify(this.#cells, SIGNAL[lock], 1);
  }

  /** How often states have been dealt to the queues. */
  get deals(): number {
    return Atomics.load(this.#cells, SIGNAL.deals);
  }

  announceDeal(): void {
    Atomics.add(this.#cells, SIGNAL.deals, 1);
    Atomics.notify(this.#cells, SIGNAL.deals);
  }

  /** Waits a moment, and says whether states were dealt since the count was `deals`. */
  awaitDeal(deals: number): boolean {
    return Atomics.wait(this.#cells, SIGNAL.deals, deals, WAIT_MILLISECONDS) !== 'timed-out';
  }
}
