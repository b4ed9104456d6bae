// Counts how often each hash has come. The table is as small as the occasion allows, so that it stays in the cache.

/**
 * A cell is the high bits of a hash, and a count in these. The low bits only choose where to look, so two hashes that
 * differ in nothing else may be counted as one. That is rare, and costs the beam one state at worst.
 */
export const MOST_COUNTED = 0xfff;

function sizeFor(count: number): number {
  return 2 << (32 - Math.clz32(count));
}

export class Tally {
  readonly #cells: Int32Array;
  #mask = 0;

  constructor(capacity: number) {
    this.#cells = new Int32Array(sizeFor(capacity));
  }

  /** Makes room for `count` hashes. */
  clear(count: number): void {
    this.#mask = sizeFor(count) - 1;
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
