// The states that are selected and wait to be expanded, and how the threads divide them.
import { CHILD_FIELDS, CHILD_MOVES, CHILD_PARENT, CHILD_PARENT_MARGIN, MOST_MOVES } from './layout';
import { BEAM } from './parameters';
import type { Shared } from './shared-memory';
import { NODE_FIELDS, prefetchAncestors, ROOT, setNode, sortDepthFirst } from './tree';

/** Two buckets in a row may be open at once, so the even ones and the odd ones each have half of the frontier. */
export function parityOf(bucket: number): number {
  return bucket & 1;
}

/** A place is an index of `shared.frontier`. A thread that holds some of a bucket's states reads without a lock. */
export class Frontier {
  readonly #shared: Shared;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  bucketAt(place: number): number {
    const { iteration, mostWidth } = this.#shared;
    // Read once, since another thread may open the next bucket at any moment.
    const latest = iteration.bucket;
    return parityOf(latest) === Number(place >= mostWidth) ? latest : latest - 1;
  }

  /** The nodes from this one on hold the words that the bucket's states added to their parents. */
  firstNodeOf(bucket: number): number {
    return this.#shared.firstNodes[parityOf(bucket)]!;
  }

  parentMarginOf(bucket: number, node: number): number {
    return this.#shared.parentMargins[this.#marginIndexOf(bucket, node)]!;
  }

  prefetch(first: number, end: number): void {
    prefetchAncestors(this.#shared.tree, this.#shared.frontier, first, end);
  }

  roomIn(bucket: number): number {
    return this.#shared.mostWidth - this.#shared.admitted[parityOf(bucket)]!;
  }

  /** Begins a new tree, with the empty board as the one state of bucket 0. */
  openRoot(): void {
    const { iteration, frontier, firstNodes } = this.#shared;
    this.open(0);
    frontier[0] = firstNodes[0] = ROOT;
    iteration.nodes = 1;
    this.#release(0, 1);
  }

  open(bucket: number): void {
    const { iteration, firstNodes, admitted } = this.#shared;
    iteration.bucket = bucket;
    firstNodes[parityOf(bucket)] = iteration.nodes;
    admitted[parityOf(bucket)] = 0;
  }

  /** Makes states of the latest bucket from the candidates at field `first` on, as far as the tree has room. */
  admit(bucket: number, first: number, count: number): void {
    const { iteration, candidates, candidateFloats, tree, frontier, parentMargins } = this.#shared;
    const leaves = frontier.subarray(this.#nextPlaceIn(bucket));
    let nodes = iteration.nodes;
    let states = 0;
    for (; states < count && NODE_FIELDS * (nodes + MOST_MOVES) <= tree.length; states++) {
      const at = first + states * CHILD_FIELDS;
      let node = candidates[at + CHILD_PARENT]!;
      for (let k = 0; k < MOST_MOVES && candidates[at + CHILD_MOVES + k] !== 0; k++) {
        setNode(tree, nodes, node, candidates[at + CHILD_MOVES + k]!);
        node = nodes++;
      }
      leaves[states] = node;
      parentMargins[this.#marginIndexOf(bucket, node)] = candidateFloats[at + CHILD_PARENT_MARGIN]!;
    }
    iteration.nodes = nodes;
    sortDepthFirst(tree, leaves, states);
    this.#release(bucket, states);
  }

  #marginIndexOf(bucket: number, node: number): number {
    return parityOf(bucket) * MOST_MOVES * this.#shared.mostWidth + node - this.firstNodeOf(bucket);
  }

  #nextPlaceIn(bucket: number): number {
    return parityOf(bucket) * this.#shared.mostWidth + this.#shared.admitted[parityOf(bucket)]!;
  }

  #release(bucket: number, states: number): void {
    const { admitted, unfinished } = this.#shared;
    const first = this.#nextPlaceIn(bucket);
    admitted[parityOf(bucket)]! += states;
    unfinished[parityOf(bucket)]! += states;
    deal(this.#shared, first, first + states);
  }
}

// Work stealing. Neighbouring states are close relatives, which cost little to load one after another. So each thread
// has a queue that is one stretch of places, and when that runs out it takes half of the longest.

/** What is left of a queue makes at least this many batches, so that the threads end a bucket together. */
const LEAST_BATCHES = 4;
/** Queues that no thread owns: for a bucket, its late children and the next bucket. So one is always empty. */
const SPARE_QUEUES = 3;

/** Puts the places from `first` to `end` into an empty queue. */
export function deal({ signals, queueStarts, queueEnds }: Shared, first: number, end: number): void {
  if (!signals.lock('queues')) return;
  const empty = queueEnds.findIndex((endOfQueue, queue) => endOfQueue === queueStarts[queue]);
  queueStarts[empty] = first;
  queueEnds[empty] = end;
  signals.unlock('queues');
  signals.announceDeal();
}

export class WorkQueue {
  readonly #shared: Shared;
  readonly #own: number;

  /** Threads beyond the number of queues work through one together. */
  constructor(shared: Shared) {
    this.#shared = shared;
    this.#own = shared.signals.addThread() % (shared.queueStarts.length - SPARE_QUEUES);
  }

  /** Places that are all of one bucket. There are none once every state is taken. */
  takeBatch(): readonly [first: number, end: number] {
    const { signals, queueStarts } = this.#shared;
    if (!signals.lock('queues')) return [0, 0];
    if (this.#leftIn(this.#own) === 0) this.#stealHalfOfLongest();
    const first = queueStarts[this.#own]!;
    const end = first + Math.min(BEAM.statesInBatch, Math.ceil(this.#leftIn(this.#own) / LEAST_BATCHES));
    queueStarts[this.#own] = end;
    signals.unlock('queues');
    return [first, end];
  }

  #leftIn(queue: number): number {
    return this.#shared.queueEnds[queue]! - this.#shared.queueStarts[queue]!;
  }

  #stealHalfOfLongest(): void {
    const { queueStarts, queueEnds } = this.#shared;
    let longest = 0;
    for (let queue = 1; queue < queueEnds.length; queue++) {
      if (this.#leftIn(queue) > this.#leftIn(longest)) longest = queue;
    }
    const end = queueEnds[longest]!;
    const middle = end - Math.ceil(this.#leftIn(longest) / 2);
    queueEnds[longest] = queueStarts[this.#own] = middle;
    queueEnds[this.#own] = end;
  }
}
