// The rules, as creator/kernel.ts writes them. They are explained in crozzle/rules/rules.ts.
// A most is NO_LIMIT where there is none. The most repeats are missing, as each copy of a word is laid once at most.

/** Letters are 1 (A) to 26 (Z), so that 0 can be an empty cell. The beam and the sweep know only these. */
export const LETTERS = 27;
/** A list's other letters follow without gaps. Each is a UTF-16 unit, so there are fewer than this. */
export const ANY_LETTERS = 0xffff;

@unmanaged
class Rules {
  leastGroups: i32;
  mostGroups: i32;
  leastRepeats: i32;
  wordsMayTouch: bool;
}

export const rules = fixedRecord<Rules>();

/** By direction. */
export const leastCrossings = fixedArray<i32>(2);
export const mostCrossings = fixedArray<i32>(2);
export const leastWords = fixedArray<i32>(2);
export const mostWords = fixedArray<i32>(2);

/** By letter. */
export const plainPoints = fixedArray<i32>(ANY_LETTERS);
export const crossingPoints = fixedArray<i32>(ANY_LETTERS);
/** What a crossing adds to the points of its two words, each of which has counted the cell as a plain one. */
export const crossingGain = fixedArray<i32>(ANY_LETTERS);

/** The most crossings of a word in the slot's direction. */
export function crossingLimit(slot: i32): i32 {
  return mostCrossings[slot & 1];
}

/** For the sweep, which may turn the grid over, and so serves only where both directions have the same limit. */
export function sharedCrossingLimit(): i32 {
  assert(mostCrossings[0] === mostCrossings[1], 'The directions have different limits');
  return mostCrossings[0];
}
