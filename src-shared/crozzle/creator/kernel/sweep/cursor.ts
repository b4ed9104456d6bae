// The cell in hand, and what becomes of the children that are offered there.
import { COLUMN_SHIFT, ROW_SHIFT } from '../../sweep/layout';
import { Draft } from './draft';
import { countKey, floorKey } from './floor';
import { addChild } from './states';
import { termOf } from './terms';

export let height = 0;
export let length = 0;
export let row = 0;
export let column = 0;

/** The key below which a child is of no interest. */
export let bar: f32 = 0;
/** The best key among the children of the parent in hand. It is true below the floor only while `isThorough`. */
export let bestKey: f32 = 0;
let isThorough = false;
let isTrial = false;
let parentNumber = 0;

export function setExtent(rows: i32, columns: i32): void {
  height = rows;
  length = columns;
}

export function moveTo(cell: i32): void {
  row = cell % height;
  column = cell / height;
}

export function setThorough(thorough: bool): void {
  isThorough = thorough;
}

/** In a trial, children only raise the floor. */
export function beginParent(number: i32, trial: bool): void {
  parentNumber = number;
  isTrial = trial;
  bestKey = -Infinity;
  bar = isThorough && !trial ? bestKey : floorKey;
}

/** For a child above the bar. */
export function offer(child: Draft): void {
  bestKey = max(bestKey, child.key);
  if (isTrial) countKey(child.key);
  else if (child.key > floorKey) addChild(child, parentNumber, (column << COLUMN_SHIFT) | (row << ROW_SHIFT));
  bar = isThorough && !isTrial ? min(floorKey, bestKey) : floorKey;
}

/** Most of the time goes here, and the compiler would not inline a term by itself. */
export function termsOf(draft: Draft, first: i32, last: i32): f32 {
  let sum: f32 = 0;
  for (let at = first, above = draft.at(at - 1), own = draft.at(at); at <= last; at++) {
    const below = draft.at(at + 1);
    sum += inline.always(termOf(above, own, below));
    above = own;
    own = below;
  }
  return sum;
}

/** The terms that see the cursor's row, if it held these contents. */
export function termsWith(draft: Draft, contents: i32): f32 {
  const above = draft.at(row - 1);
  const below = draft.at(row + 1);
  return (
    inline.always(termOf(draft.at(row - 2), above, contents)) +
    inline.always(termOf(above, contents, below)) +
    inline.always(termOf(contents, below, draft.at(row + 2)))
  );
}

/** What the terms gain from one draft to another, which differs from the cursor's row to `last`. */
export function changeOfTerms(from: Draft, to: Draft, last: i32): f32 {
  return termsOf(to, row - 1, last + 1) - termsOf(from, row - 1, last + 1);
}
