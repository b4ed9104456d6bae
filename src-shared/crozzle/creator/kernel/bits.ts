// A u64 holds one bit for each cell of a line, and a v128 one for each hook of a chunk.

export function bit(at: i32): u64 {
  return (1 as u64) << (at as u64);
}

export function span(from: i32, length: i32): u64 {
  return (bit(length) - 1) << (from as u64);
}

export function has(cells: u64, at: i32): i32 {
  return ((cells >> (at as u64)) as i32) & 1;
}

export function lowest(cells: u64): i32 {
  return ctz(cells) as i32;
}

export function highest(cells: u64): i32 {
  return 63 - (clz(cells) as i32);
}

export function count(cells: u64): i32 {
  return popcnt(cells) as i32;
}

export function neighbours(cells: u64): u64 {
  return (cells << 1) | (cells >> 1);
}

/** How many cells before `at` come ahead of the first of `stops`. */
export function roomBefore(stops: u64, at: i32): i32 {
  return clz(stops << ((64 - at) as u64)) as i32;
}

export function roomAfter(stops: u64, at: i32): i32 {
  return ctz(stops >> ((at + 1) as u64)) as i32;
}

export function lowHalf(set: v128): u64 {
  return i64x2.extract_lane(set, 0) as u64;
}

export function highHalf(set: v128): u64 {
  return i64x2.extract_lane(set, 1) as u64;
}

export function sizeOf(set: v128): i32 {
  return count(lowHalf(set)) + count(highHalf(set));
}

export function firstOf(set: v128): i32 {
  const low = lowest(lowHalf(set));
  return low + select(lowest(highHalf(set)), 0, low === 64);
}

/** Times 2⁶⁴ over the golden ratio, after which the upper bits make a good hash. */
export function scrambled(bits: u64): u64 {
  return bits * (((0x9e3779b9 as u64) << 32) | 0x7f4a7c15);
}
