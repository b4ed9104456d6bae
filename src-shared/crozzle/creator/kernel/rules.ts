// The rules, as creator/kernel.ts writes them. They are explained in crozzle/rules/rules.ts.

/** Letters are 1 (A) to 26 (Z), so that 0 can be an empty cell. */
export const LETTERS = 27;

@unmanaged
class Rules {
  wordPoints: i32;
  /** Larger than any word where there is no limit. */
  maxCrossings: i32;
  wordsMayTouch: bool;
  oneGroup: bool;
}

export const rules = fixedRecord<Rules>();
export const cellPoints = fixedArray<i32>(LETTERS);
export const crossingPoints = fixedArray<i32>(LETTERS);
/** What a crossing adds to the points of its two words. Less than nothing where cells score, as they share one. */
export const crossingGain = fixedArray<i32>(LETTERS);
