// Chooses which of a bucket's candidates stay: the best by key, without twins, and with near copies marked down.
import { CHILD_FIELDS, CHILD_HASH, CHILD_KEY, CHILD_NICHE } from './records';
import { MOST_COUNTED, Tally } from './tally';
import type { Margins } from './tuning';

/** Keys are sorted into this many bins at most. Order within a bin is a matter of hundredths of a point. */
const MOST_BINS = 2048;
const FEWEST_BINS = 256;
const TWIN = -Infinity;

const DOUBLINGS = Float32Array.from({ length: MOST_COUNTED + 1 }, (_, count) => Math.log2(count));

export class Selection {
  /** How many the last selection kept, and the lowest merit among them. */
  kept = 0;
  cut = 0;
  readonly #candidates: Int32Array;
  readonly #keys: Float32Array;
  readonly #merits: Float32Array;
  readonly #order: Int32Array;
  readonly #bins = new Int32Array(MOST_BINS + 2);
  readonly #hashes: Int32Array;
  readonly #niches: Int32Array;
  readonly #tally: Tally;
  readonly #nicheCharge: number;

  constructor(candidates: Int32Array, capacity: number, charges: Pick<Margins, 'nicheCharge'>) {
    this.#nicheCharge = charges.nicheCharge;
    this.#candidates = candidates;
    this.#keys = new Float32Array(candidates.buffer, candidates.byteOffset, candidates.length);
    this.#merits = new Float32Array(capacity);
    this.#order = new Int32Array(capacity);
    this.#hashes = new Int32Array(capacity);
    this.#niches = new Int32Array(capacity);
    this.#tally = new Tally(capacity);
  }

  /** Keeps `width` at most of the `count` candidates from field `first` on, in their old order. */
  select(first: number, count: number, width: number): void {
    const merits = this.#merits;
    this.#read(first, count);
    this.#sort(count);
    const distinct = this.#dropTwins(count);
    this.#markDown(distinct, this.#niches, this.#nicheCharge);
    this.#sort(count);
    this.kept = Math.min(width, distinct);
    this.cut = merits[this.#order[this.kept - 1]!]!;
    for (let rank = this.kept; rank < count; rank++) merits[this.#order[rank]!] = TWIN;
    this.#closeUp(first, count);
  }

  /** A wide bucket outgrows the cache, so it is read once, in order, and each later loop needs only one field. */
  #read(first: number, count: number): void {
    const candidates = this.#candidates;
    for (let k = 0, at = first; k < count; k++, at += CHILD_FIELDS) {
      this.#merits[k] = this.#keys[at + CHILD_KEY]!;
      this.#hashes[k] = candidates[at + CHILD_HASH]!;
      this.#niches[k] = candidates[at + CHILD_NICHE]!;
    }
  }

  /** Leaves the best of each set of twins in `order`, and returns how many those are. */
  #dropTwins(count: number): number {
    let distinct = 0;
    this.#tally.clear(count);
    for (let rank = 0; rank < count; rank++) {
      const k = this.#order[rank]!;
      if (this.#tally.add(this.#hashes[k]!) > 1) this.#merits[k] = TWIN;
      else this.#order[distinct++] = k;
    }
    return distinct;
  }

  /** Charges each candidate for the better ones of its kind. */
  #markDown(count: number, kinds: Int32Array, charge: number): void {
    this.#tally.clear(count);
    for (let rank = 0; rank < count; rank++) {
      const k = this.#order[rank]!;
      this.#merits[k]! -= charge * DOUBLINGS[this.#tally.add(kinds[k]!)]!;
    }
  }

  /** A counting sort into `order`, the highest merit first and twins last. */
  #sort(count: number): void {
    const merits = this.#merits;
    const binCount = Math.min(MOST_BINS, FEWEST_BINS + 8 * count);
    let [lowest, highest] = [Infinity, -Infinity];
    for (let k = 0; k < count; k++) {
      if (merits[k]! > highest) highest = merits[k]!;
      if (merits[k]! < lowest && merits[k] !== TWIN) lowest = merits[k]!;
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
      if (this.#merits[k] === TWIN) continue;
      const from = first + k * CHILD_FIELDS;
      for (let field = 0; field < CHILD_FIELDS; field++) candidates[to++] = candidates[from + field]!;
    }
  }
}
