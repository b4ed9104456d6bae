// The level's data, as the host sets it. Letters are 1 (A) to 26 (Z).

export const LETTERS = 27;

export let wordPoints = 0;
export let maxCrossings = 0;
export let wordsMayTouch = true;
export let oneGroup = false;
export const cellPoints = fixedArray<i32>(LETTERS);
export const crossingPoints = fixedArray<i32>(LETTERS);
/** What a crossing adds to the points of its two words. Less than nothing where cells score, as they share one. */
export const crossingGain = fixedArray<i32>(LETTERS);

export function setLevel(pointsOfWord: i32, crossingsAllowed: i32, mayTouch: bool, needsOneGroup: bool): void {
  wordPoints = pointsOfWord;
  maxCrossings = crossingsAllowed;
  wordsMayTouch = mayTouch;
  oneGroup = needsOneGroup;
}

export function setLetterPoints(letter: i32, ofCell: i32, ofCrossing: i32): void {
  cellPoints[letter] = ofCell;
  crossingPoints[letter] = ofCrossing;
  crossingGain[letter] = ofCrossing - ofCell;
}
