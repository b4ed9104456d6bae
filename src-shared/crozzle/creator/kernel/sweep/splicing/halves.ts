// The halves of states. Those on one side of a seam form a list, in the order of their coming.
import { scrambled } from '../../bits';
import { Table } from './table';

@unmanaged
export class Half {
  hash: u64 = 0;
  edge: u64 = 0;
  /** The best that has this half, and its key. */
  state: i32 = 0;
  key: f32 = 0;
  next: Half | null = null;
  /** A list begins with an entry that is no half, and only that knows the last. It is null in a new entry alone. */
  last: Half | null = null;
}

/** Of the entries' addresses. */
const table = new Table();
let entries: usize = 0;
let entryCount = 0;
let capacity = 0;

export function createHalves(mostEntries: i32): void {
  entries = heap.alloc(mostEntries * offsetof<Half>());
  table.create(mostEntries);
}

export function clearHalves(mostEntries: i32): void {
  entryCount = 0;
  capacity = mostEntries;
  table.clear(mostEntries);
}

/** Each may need a new list too. */
export function hasRoomForHalves(count: i32): bool {
  return entryCount + 2 * count <= capacity;
}

function entryOf(hash: u64): Half {
  let place = table.placeOf(hash, 0);
  for (let tries = 1; load<usize>(place) !== 0; place = table.placeOf(hash, tries++)) {
    const known = changetype<Half>(load<usize>(place));
    if (known.hash === hash) return known;
  }
  const entry = changetype<Half>(entries + entryCount++ * offsetof<Half>());
  store<usize>(place, changetype<usize>(entry));
  entry.hash = hash;
  entry.next = entry.last = null;
  return entry;
}

export function listOf(seam: u64, isUpper: bool): Half {
  const list = entryOf(isUpper ? seam : ~seam);
  if (list.last === null) list.last = list;
  return list;
}

/** The new entry, or null if the list has such a half already. */
export function addHalf(list: Half, hash: u64): Half | null {
  const half = entryOf(scrambled(list.hash) + hash);
  if (half.last !== null) return null;
  list.last!.next = half;
  list.last = half.last = half;
  return half;
}
