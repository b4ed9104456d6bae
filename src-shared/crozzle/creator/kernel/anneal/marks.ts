/** A set of small numbers that is emptied without touching them. */
export class Marks {
  private stamps: StaticArray<i32>;
  private stamp: i32 = 1;

  constructor(size: i32) {
    this.stamps = new StaticArray<i32>(size);
  }

  clear(): void {
    if (++this.stamp < i32.MAX_VALUE) return;
    this.stamps.fill(0);
    this.stamp = 1;
  }

  has(item: i32): bool {
    return this.stamps[item] === this.stamp;
  }

  /** True if the item is new. */
  add(item: i32): bool {
    if (this.stamps[item] === this.stamp) return false;
    this.stamps[item] = this.stamp;
    return true;
  }
}
