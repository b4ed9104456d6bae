// A hash table of numbers other than 0. It is cleared to the size that the occasion needs, so that it stays in the cache.
import { reserve } from '../reserve';

/** A power of two, of which at most half are taken. */
function placesFor(entries: i32): i32 {
  return 2 << (32 - clz(entries));
}

@unmanaged
export class Table {
  entries: usize = 0;
  places: i32 = 0;

  create(mostEntries: i32): void {
    this.entries = changetype<usize>(reserve(placesFor(mostEntries)));
  }

  clear(mostEntries: i32): void {
    this.places = placesFor(mostEntries);
    memory.fill(this.entries, 0, this.places * sizeof<i32>());
  }

  /** The address at which to look for a hash after so many tries. */
  placeOf(hash: u64, tries: i32): usize {
    return this.entries + (((((hash >> 40) as i32) + tries) & (this.places - 1)) << 2);
  }
}
