// The buckets of an iteration: where candidates wait, what a new one must beat, and when the next bucket opens.
//
// Three numbers of a bucket are easily confused:
// - its cutoff is the lowest evaluation that it kept, and is known once it opens;
// - its bound is what it already has enough candidates above, so the cutoff will be no lower;
// - its pruning threshold is a guess at the cutoff, from the last iteration's.
import type { Expander } from './expander';
import { Frontier, parityOf } from './frontier';
import { BUCKETS_AHEAD, CHILD_EVALUATION, CHILD_FIELDS, CHILD_PARENT, MOST_CHILDREN } from './layout';
import { BEAM, type Parameters } from './parameters';
import { measureDemand } from './prices';
import { Selection } from './selection';
import { bucketCapacity, type Shared } from './shared-memory';

/** The part by which the slack grows with each bucket ahead. */
const SLACK_AHEAD = 0.05;
/** Until an iteration has cutoffs to compare, they are taken to lie this many slacks below the last one's. */
const FIRST_SLACKS = 15;
/** How quickly thresholds follow the shift of the cutoffs: within a few buckets, but not at every bump. */
const SHIFT_RATE = 0.25;
/** In widths. With fewer candidates ahead, the last iteration was luckier here, and its cutoffs would end this one. */
const LEAST_WAITING = 4;

/** The first field of the bucket's candidates. */
export function startOf({ iteration }: Shared, bucket: number): number {
  return (bucket % BUCKETS_AHEAD) * bucketCapacity(iteration.plannedWidth) * CHILD_FIELDS;
}

/** Each bucket's part of the iteration's width, by geometric interpolation. The widest gets all of it. */
export function partsOfWidth(profile: readonly number[], buckets: number, fullBucket: number): Float64Array {
  const last = profile.length - 1;
  const widest = Math.max(...profile);
  const rampEnd = Math.min(BEAM.ramp.buckets, BEAM.ramp.mostOfAll * fullBucket);
  return Float64Array.from({ length: buckets }, (_, bucket) => {
    const at = Math.min(last, (last * bucket) / fullBucket);
    const [from = 1, to = from] = profile.slice(Math.floor(at));
    const ramp = Math.min(1, 2 ** ((bucket - rampEnd) / BEAM.ramp.bucketsToDouble));
    return ramp * (from / widest) * (to / from) ** (at % 1);
  });
}

/** All but `writeThresholds` needs the lock. */
export class Buckets {
  readonly #shared: Shared;
  readonly #parameters: Parameters;
  readonly #frontier: Frontier;
  readonly #selection: Selection;
  readonly #partsOfWidth: Float64Array;

  constructor(shared: Shared, parameters: Parameters) {
    this.#shared = shared;
    this.#parameters = parameters;
    this.#frontier = new Frontier(shared);
    this.#selection = new Selection(shared.candidates, bucketCapacity(shared.mostWidth), parameters.diversityPenalty);
    this.#partsOfWidth = partsOfWidth(parameters.widthProfile, shared.counts.length, shared.fullBucket);
  }

  beginIteration(plannedWidth: number, seed: number): void {
    const { iteration, cutoffs, lastCutoffs, tree, demand } = this.#shared;
    iteration.plannedWidth = plannedWidth;
    if (iteration.number === 1) lastCutoffs.fill(-Infinity);
    else lastCutoffs.set(cutoffs);
    if (this.#parameters.heedsDemand) {
      // Before the last iteration's tree is written over.
      demand.set(measureDemand(tree, iteration.nodes).amounts);
      iteration.demandNodes = iteration.nodes;
    }
    this.reset(seed);
    this.#frontier.openRoot();
  }

  /** Forgets what was found out about the evaluations. */
  reset(seed: number): void {
    const { iteration, gauges, cutoffs, bounds } = this.#shared;
    cutoffs.fill(-Infinity);
    bounds.fill(-Infinity);
    iteration.seed = seed;
    gauges.cutoffShift = -FIRST_SLACKS * this.#parameters.thresholdSlack;
    gauges.effortInBucket = 0;
  }

  /** For the children of a state in this bucket, by how many buckets they lie ahead. */
  writeThresholds(bucket: number, thresholds: Float32Array): void {
    const { counts, bounds } = this.#shared;
    const end = Math.min(counts.length, bucket + BUCKETS_AHEAD);
    let waiting = 0;
    for (let later = bucket + 1; later < end; later++) waiting += counts[later]!;
    const isStarving = waiting < LEAST_WAITING * this.#widthOf(bucket);
    thresholds.fill(Infinity);
    for (let later = bucket + 1; later < end; later++) {
      thresholds[later - bucket] = isStarving ? bounds[later]! : this.#thresholdOf(later);
    }
  }

  /** A bucket fills slowly, so its bound long lets in what will not stay. The last iteration tells what will. */
  #thresholdOf(bucket: number): number {
    const { iteration, gauges, bounds, lastCutoffs } = this.#shared;
    const slack = this.#parameters.thresholdSlack * (1 + SLACK_AHEAD * (bucket - iteration.bucket));
    return Math.max(bounds[bucket]!, lastCutoffs[bucket]! + gauges.cutoffShift - slack);
  }

  boundOf(bucket: number): number {
    return this.#shared.bounds[bucket]!;
  }

  /** Copies in the candidate whose record starts at `from`. A full bucket is cut down to its width. */
  add(bucket: number, records: Int32Array, from: number): void {
    const { counts, candidates, bounds } = this.#shared;
    const first = startOf(this.#shared, bucket);
    const to = first + counts[bucket]!++ * CHILD_FIELDS;
    for (let field = 0; field < CHILD_FIELDS; field++) candidates[to + field] = records[from + field]!;
    const width = this.#widthOf(bucket);
    if (counts[bucket]! < bucketCapacity(width)) return;
    const { kept, cutoff } = this.#selection.select(first, counts[bucket]!, width);
    counts[bucket] = kept;
    if (kept === width) bounds[bucket] = Math.max(bounds[bucket]!, cutoff);
  }

  /** Takes note of states, counted by parity, whose children are all added. */
  finish(states: Int32Array, effort: number): void {
    const { iteration, gauges, unfinished } = this.#shared;
    const earlier = parityOf(iteration.bucket - 1);
    gauges.effortInBucket += effort;
    states.forEach((count, parity) => (unfinished[parity]! -= count));
    if (states[earlier]! > 0 && unfinished[earlier] === 0) this.#admitLateChildren(iteration.bucket);
  }

  /** Selection is one thread's work, so it begins while the others still expand the last states of the open bucket. */
  get isNextDue(): boolean {
    const { iteration, signals, counts, admitted, unfinished } = this.#shared;
    const { bucket } = iteration;
    if (unfinished[parityOf(bucket - 1)]! > 0) return false;
    const others = counts[bucket + 1]! > 0 ? signals.threads - 1 : 0;
    const overlap = Math.min(BEAM.mostOverlap, others * BEAM.overlapOfThread);
    return unfinished[parityOf(bucket)]! <= overlap * admitted[parityOf(bucket)]!;
  }

  nextWithCandidates(): number | undefined {
    const { iteration, counts } = this.#shared;
    let bucket = iteration.bucket + 1;
    while (counts[bucket] === 0) bucket++;
    return bucket < counts.length ? bucket : undefined;
  }

  /** Selects the bucket's states, for an iteration that is now this wide, and deals them to the threads. */
  open(bucket: number, widthOfIteration: number): void {
    const { iteration, gauges, counts, cutoffs, lastCutoffs, bounds } = this.#shared;
    iteration.width = widthOfIteration;
    gauges.effortInBucket = 0;
    const width = this.#widthOf(bucket);
    const { kept, cutoff } = this.#selection.select(startOf(this.#shared, bucket), counts[bucket]!, width);

    // A bucket that is not full would have taken more from below its threshold, so its cutoff lies under that.
    const belowThreshold = this.#thresholdOf(bucket) - this.#parameters.thresholdSlack;
    cutoffs[bucket] = kept === width ? cutoff : Math.min(cutoff, belowThreshold);
    bounds[bucket] = Math.max(bounds[bucket]!, cutoffs[bucket]);
    const shift = cutoffs[bucket] - lastCutoffs[bucket]!;
    if (Number.isFinite(shift)) gauges.cutoffShift += SHIFT_RATE * (shift - gauges.cutoffShift);

    this.#frontier.open(bucket);
    this.#admit(bucket, kept);
  }

  /** Those that came from the bucket before, after this one opened. Its bound is its cutoff by then. */
  #admitLateChildren(bucket: number): void {
    const count = this.#shared.counts[bucket]!;
    if (count === 0) return;
    const { kept } = this.#selection.select(startOf(this.#shared, bucket), count, this.#frontier.roomIn(bucket));
    this.#admit(bucket, kept);
  }

  #admit(bucket: number, count: number): void {
    this.#shared.counts[bucket] = 0;
    this.#frontier.admit(bucket, startOf(this.#shared, bucket), count);
  }

  // Without `| 0`, every index that follows from this would be a float too, and slow.
  #widthOf(bucket: number): number {
    return Math.ceil(this.#shared.iteration.width * this.#partsOfWidth[bucket]!) | 0;
  }
}

/** What one thread has done since it last held the lock. */
export class Outbox {
  readonly #room: number;
  readonly #records: Int32Array;
  readonly #floats: Float32Array;
  readonly #buckets: Int32Array;
  /** By parity. */
  readonly #statesDone = Int32Array.of(0, 0);
  #count = 0;
  #effort = 0;

  /** It holds `room` children, and then those of one more batch. */
  constructor(room: number) {
    this.#room = room;
    this.#buckets = new Int32Array(room + BEAM.statesInBatch * MOST_CHILDREN);
    this.#records = new Int32Array(this.#buckets.length * CHILD_FIELDS);
    this.#floats = new Float32Array(this.#records.buffer);
  }

  get isFull(): boolean {
    return this.#count > this.#room;
  }

  /** Takes what the expander's last expansion handed over. */
  addChildren(parent: number, { children, childBuckets }: Expander, count: number): void {
    const records = this.#records;
    for (let child = 0; child < count; child++) {
      const from = child * CHILD_FIELDS;
      const to = this.#count * CHILD_FIELDS;
      for (let field = 0; field < CHILD_FIELDS; field++) records[to + field] = children[from + field]!;
      records[to + CHILD_PARENT] = parent;
      this.#buckets[this.#count++] = childBuckets[child]!;
    }
  }

  addWork(bucket: number, states: number, effort: number): void {
    this.#statesDone[parityOf(bucket)]! += states;
    this.#effort += effort;
  }

  emptyInto(buckets: Buckets): void {
    for (let child = 0; child < this.#count; child++) {
      const bucket = this.#buckets[child]!;
      const at = child * CHILD_FIELDS;
      // The bound may have risen since the child was made.
      if (this.#floats[at + CHILD_EVALUATION]! > buckets.boundOf(bucket)) buckets.add(bucket, this.#records, at);
    }
    buckets.finish(this.#statesDone, this.#effort);
    this.#statesDone.fill(0);
    this.#count = this.#effort = 0;
  }
}
