// Points by setting. Each thread has its own tables, and forgets a setting when another needs its place.

/** A wide pass meets more settings than this, but a larger table loses in the cache what it gains. */
const TABLE_BITS = 18;
/** An entry is the points, and then the rest of a hash. */
const TAG = 2;
const ENTRY_BYTES = 4;
const STEPS_OF_POINT: f32 = 64;

export const TABLE_BYTES = ENTRY_BYTES << TABLE_BITS;
/** An entry holds no more, either way. A lead beyond this comes of a floor that is not yet known. */
export const MOST_POINTS: f32 = 500;

const SINK = memory.data(ENTRY_BYTES);

function entryOf(table: usize, setting: u32): usize {
  return table + (setting & ((1 << TABLE_BITS) - 1)) * ENTRY_BYTES;
}

/** Never 0, as in an entry that is not yet written. */
function tagOf(setting: u32): u16 {
  return ((setting >> TABLE_BITS) + 1) as u16;
}

/** Brings the entry into the cache. WebAssembly has no prefetch, and a load that goes nowhere is compiled away. */
export function fetch(table: usize, setting: u32): void {
  store<u32>(SINK, load<u32>(entryOf(table, setting)));
}

export function isKnown(table: usize, setting: u32): bool {
  return load<u16>(entryOf(table, setting), TAG) === tagOf(setting);
}

/** `guess` serves for a new setting. */
export function recall(table: usize, setting: u32, guess: f32): f32 {
  return isKnown(table, setting) ? (load<i16>(entryOf(table, setting)) as f32) / STEPS_OF_POINT : guess;
}

export function remember(table: usize, setting: u32, points: f32): void {
  if (abs(points) < MOST_POINTS) {
    store<i16>(entryOf(table, setting), nearest(points * STEPS_OF_POINT) as i32 as i16);
    store<u16>(entryOf(table, setting), tagOf(setting), TAG);
  }
}
