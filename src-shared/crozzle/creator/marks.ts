const LAST_STAMP = 0x3fffffff;

/** A set of small numbers that is emptied without touching them. */
export class Marks {
  private readonly stamps: Int32Array;
  private stamp = 1;

  constructor(size: number) {
    this.stamps = new Int32Array(size);
  }

  clear(): void {
    if (this.stamp++ < LAST_STAMP) return;
    this.stamps.fill(0);
    this.stamp = 1;
  }

  has(item: number): boolean {
    return this.stamps[item] === this.stamp;
  }

  /** True if the item is new. */
  add(item: number): boolean {
    if (this.stamps[item] === this.stamp) return false;
    this.stamps[item] = this.stamp;
    return true;
  }
}
