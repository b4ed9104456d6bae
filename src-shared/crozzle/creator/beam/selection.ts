// Chooses which of a bucket's candidates stay: the best by key, without twins, and with near copies marked down.
import { CHILD_FIELDS, CHILD_FUTURE, CHILD_HASH, CHILD_KEY, CHILD_NICHE } from './records';
import type { Margins } from './tuning';

/** Keys are sorted into this many bins at most. Order within a bin is a matter of hundredths of a point. */
const MOST_BINS = 2048;
const FEWEST_BINS = 256;
const TWIN = -Infinity;

const DOUBLINGS = Float32Array.from({ length: 256 }, (_, count) => Math.log2(count));

function doublingsIn(count: number): number {
  return count < DOUBLINGS.length ? DOUBLINGS[count]! : Math.log2(count);
}

/** Counts how often each hash has come, in a table that is only as large as the occasion needs. */
class Tally {
  readonly #cells: Int32Array;
  #mask = 0;

  constructor(capacity: number) {
    this.#cells = new Int32Array(2 * Tally.#sizeFor(capacity));
  }

  static #sizeFor(count: number): number {
    return 2 << (32 - Math.clz32(count));
  }

  clear(count: number): void {
    this.#mask = Tally.#sizeFor(count) - 1;
    this.#cells.fill(0, 0, 2 * (this.#mask + 1));
  }

  add(hash: number): number {
    const cells = this.#cells;
    let at = hash & this.#mask;
    while (cells[2 * at + 1] !== 0 && cells[2 * at] !== hash) at = (at + 1) & this.#mask;
    cells[2 * at] = hash;
    return ++cells[2 * at + 1]!;
  }
}

export class Selection {
  /** How many the last selection kept, and the lowest merit among them. */
  kept = 0;
  cut = 0;
  readonly #candidates: Int32Array;
  readonly #keys: Float32Array;
  readonly #merits: Float32Array;
  readonly #order: Int32Array;
  readonly #bins = new Int32Array(MOST_BINS + 2);
  readonly #twins: Tally;
  readonly #niches: Tally;
  readonly #futures: Tally;
  readonly #nicheCharge: number;
  readonly #futureCharge: number;

  constructor(candidates: Int32Array, capacity: number, charges: Pick<Margins, 'nicheCharge' | 'futureCharge'>) {
    this.#nicheCharge = charges.nicheCharge;
    this.#futureCharge = charges.futureCharge;
    this.#candidates = candidates;
    this.#keys = new Float32Array(candidates.buffer, candidates.byteOffset, candidates.length);
    this.#merits = new Float32Array(capacity);
    this.#order = new Int32Array(capacity);
    this.#twins = new Tally(capacity);
    this.#niches = new Tally(capacity);
    this.#futures = new Tally(capacity);
  }

  /** Keeps `width` at most of the `count` candidates from field `first` on, closed up and in their old order. */
  select(first: number, count: number, width: number): void {
    const merits = this.#merits;
    for (let k = 0; k < count; k++) merits[k] = this.#keys[first + k * CHILD_FIELDS + CHILD_KEY]!;
    this.#sort(count);
    const distinct = this.#markDown(first, count);
    this.#sort(count);
    this.kept = Math.min(width, distinct);
    this.cut = merits[this.#order[this.kept - 1]!]!;
    for (let rank = this.kept; rank < count; rank++) merits[this.#order[rank]!] = TWIN;
    this.#closeUp(first, count);
  }

  #markDown(first: number, count: number): number {
    const candidates = this.#candidates;
    let distinct = 0;
    this.#twins.clear(count);
    this.#niches.clear(count);
    this.#futures.clear(count);
    for (let rank = 0; rank < count; rank++) {
      const k = this.#order[rank]!;
      const at = first + k * CHILD_FIELDS;
      if (this.#twins.add(candidates[at + CHILD_HASH]!) > 1) {
        this.#merits[k] = TWIN;
        continue;
      }
      const inNiche = this.#niches.add(candidates[at + CHILD_NICHE]!);
      const ofFuture = this.#futures.add(candidates[at + CHILD_FUTURE]!);
      this.#merits[k]! -= this.#nicheCharge * doublingsIn(inNiche) + this.#futureCharge * doublingsIn(ofFuture);
      distinct++;
    }
    return distinct;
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
      for (let field = 0; field < CHILD_FIELDS; field++)
        candidates[to++] = candidates[first + k * CHILD_FIELDS + field]!;
    }
  }
}
