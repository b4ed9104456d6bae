// Chooses which of a bucket's candidates stay: the best, without duplicates and with a diversity penalty.
import { CHILD_EVALUATION, CHILD_FIELDS, CHILD_HASH, CHILD_SKELETON } from './layout';

/** Merits are sorted into this many bins at most. Order within a bin is a matter of hundredths of a point. */
const MOST_BINS = 2048;
const FEWEST_BINS = 256;
const DROPPED = -Infinity;
/** The mask for a count in a Tally. */
export const MOST_COUNTED = 0xfff;

const DOUBLINGS = Float32Array.from({ length: MOST_COUNTED + 1 }, (_, count) => Math.log2(count));

export class Selection {
  readonly #candidates: Int32Array;
  readonly #floats: Float32Array;
  readonly #diversityPenalty: number;
  // By candidate. A merit is the evaluation less the penalty.
  readonly #merits: Float32Array;
  readonly #hashes: Int32Array;
  readonly #skeletons: Int32Array;
  /** By rank. */
  readonly #order: Int32Array;
  readonly #bins = new Int32Array(MOST_BINS + 2);
  readonly #tally: Tally;

  constructor(candidates: Int32Array, capacity: number, diversityPenalty: number) {
    this.#candidates = candidates;
    this.#floats = new Float32Array(candidates.buffer, candidates.byteOffset, candidates.length);
    this.#diversityPenalty = diversityPenalty;
    this.#merits = new Float32Array(capacity);
    this.#hashes = new Int32Array(capacity);
    this.#skeletons = new Int32Array(capacity);
    this.#order = new Int32Array(capacity);
    this.#tally = new Tally(capacity);
  }

  /**
   * Keeps `width` at most of the `count` candidates from field `first` on, in their old order.
   * Returns how many it kept, and the lowest merit among them.
   */
  select(first: number, count: number, width: number): { kept: number; cutoff: number } {
    this.#read(first, count);
    this.#sort(count);
    const distinct = this.#dropDuplicates(count);
    this.#penalise(distinct, this.#skeletons, this.#diversityPenalty);
    this.#sort(count);
    const kept = Math.min(width, distinct);
    const cutoff = this.#merits[this.#order[kept - 1]!]!;
    for (let rank = kept; rank < count; rank++) this.#merits[this.#order[rank]!] = DROPPED;
    this.#closeUp(first, count);
    return { kept, cutoff };
  }

  /** A wide bucket outgrows the cache, so it is read once, in order, and each later loop needs only one field. */
  #read(first: number, count: number): void {
    const candidates = this.#candidates;
    for (let k = 0, at = first; k < count; k++, at += CHILD_FIELDS) {
      this.#merits[k] = this.#floats[at + CHILD_EVALUATION]!;
      this.#hashes[k] = candidates[at + CHILD_HASH]!;
      this.#skeletons[k] = candidates[at + CHILD_SKELETON]!;
    }
  }

  /** Leaves the best of each set of duplicates in `order`, and returns how many those are. */
  #dropDuplicates(count: number): number {
    let distinct = 0;
    this.#tally.clear(count);
    for (let rank = 0; rank < count; rank++) {
      const k = this.#order[rank]!;
      if (this.#tally.add(this.#hashes[k]!) > 1) this.#merits[k] = DROPPED;
      else this.#order[distinct++] = k;
    }
    return distinct;
  }

  /** The best candidate of a kind loses nothing, the second loses the penalty once, the fourth twice, and so on. */
  #penalise(count: number, kinds: Int32Array, penalty: number): void {
    this.#tally.clear(count);
    for (let rank = 0; rank < count; rank++) {
      const k = this.#order[rank]!;
      this.#merits[k]! -= penalty * DOUBLINGS[this.#tally.add(kinds[k]!)]!;
    }
  }

  /** A counting sort into `order`, the highest merit first and the dropped last. */
  #sort(count: number): void {
    const merits = this.#merits;
    const binCount = Math.min(MOST_BINS, FEWEST_BINS + 8 * count);
    let [lowest, highest] = [Infinity, -Infinity];
    for (let k = 0; k < count; k++) {
      if (merits[k]! > highest) highest = merits[k]!;
      if (merits[k]! < lowest && merits[k] !== DROPPED) lowest = merits[k]!;
    }
    const scale = (binCount - 1) / (highest - lowest + 1);
    const bins = this.#bins.fill(0, 0, binCount + 2);
    for (let k = 0; k < count; k++) bins[(Math.min(binCount, (highest - merits[k]!) * scale) | 0) + 1]!++;
    for (let bin = 1; bin <= binCount; bin++) bins[bin]! += bins[bin - 1]!;
    for (let k = 0; k < count; k++) this.#order[bins[Math.min(binCount, (highest - merits[k]!) * scale) | 0]!++] = k;
  }

  #closeUp(first: number, count: number): void {
    const candidates = this.#candidates;
    for (let k = 0, to = first; k < count; k++) {
      if (this.#merits[k] === DROPPED) continue;
      const from = first + k * CHILD_FIELDS;
      for (let field = 0; field < CHILD_FIELDS; field++) candidates[to++] = candidates[from + field]!;
    }
  }
}

function tableSizeFor(count: number): number {
  return 2 << (32 - Math.clz32(count));
}

/**
 * Counts how often each hash has come, in a table with open addressing that is as small as the occasion allows, so
 * that it stays in the cache. A cell is the high bits of a hash, and a count. The low bits only choose where to look,
 * so two hashes that differ in nothing else may be counted as one. That is rare, and costs one state at worst.
 */
export class Tally {
  readonly #cells: Int32Array;
  #mask = 0;

  constructor(capacity: number) {
    this.#cells = new Int32Array(tableSizeFor(capacity));
  }

  /** Makes room for `count` hashes. */
  clear(count: number): void {
    this.#mask = tableSizeFor(count) - 1;
    this.#cells.fill(0, 0, this.#mask + 1);
  }

  /** Returns the new count, which stops at MOST_COUNTED. */
  add(hash: number): number {
    const cells = this.#cells;
    const tag = hash & ~MOST_COUNTED;
    let at = hash & this.#mask;
    while (cells[at] !== 0 && (cells[at]! & ~MOST_COUNTED) !== tag) at = (at + 1) & this.#mask;
    const count = Math.min(MOST_COUNTED, (cells[at]! & MOST_COUNTED) + 1);
    cells[at] = tag | count;
    return count;
  }
}
