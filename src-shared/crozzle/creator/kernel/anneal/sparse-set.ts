/**
 * A set of the numbers below a limit, in which every operation takes constant time. It keeps all those numbers in a
 * row, with the members first. Until one is removed, the members stand in the order in which they were added.
 */
export class SparseSet {
  size: i32 = 0;
  private row: StaticArray<i32>;
  private ranks: StaticArray<i32>;

  constructor(limit: i32) {
    this.row = new StaticArray<i32>(limit);
    this.ranks = new StaticArray<i32>(limit);
    for (let item = 0; item < limit; item++) this.row[item] = this.ranks[item] = item;
  }

  get limit(): i32 {
    return this.row.length;
  }

  /** A member for a rank below `size`, and else a number that is none. */
  at(rank: i32): i32 {
    return this.row[rank];
  }

  has(item: i32): bool {
    return this.ranks[item] < this.size;
  }

  /** True if the item is new. */
  add(item: i32): bool {
    if (this.has(item)) return false;
    this.moveTo(this.size++, item);
    return true;
  }

  remove(item: i32): void {
    assert(this.has(item), 'An item is removed that is no member');
    this.moveTo(--this.size, item);
  }

  clear(): void {
    this.size = 0;
  }

  private moveTo(rank: i32, item: i32): void {
    const other = this.row[rank];
    const oldRank = this.ranks[item];
    this.row[oldRank] = other;
    this.ranks[other] = oldRank;
    this.row[rank] = item;
    this.ranks[item] = rank;
  }
}
