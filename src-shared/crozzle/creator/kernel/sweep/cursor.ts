// The cell in hand, and what becomes of the children that are offered there.
import { Draft } from './draft';
import { countKey, floorKey } from './floor';
import { addChild } from './states';
import { termAt } from './terms';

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
  else if (child.key > floorKey) addChild(child, parentNumber, column * height + row);
  bar = isThorough && !isTrial ? min(floorKey, bestKey) : floorKey;
}

/** The terms of these rows, as far as they lie in the grid. */
export function termsOf(draft: Draft, first: i32, last: i32): f32 {
  let sum: f32 = 0;
  for (let at = max(0, first), end = min(height - 1, last); at <= end; at++) sum += termAt(draft.addressOf(at));
  return sum;
}

/** What the terms gain from one draft to another, which differs from the cursor's row to `last`. */
export function changeOfTerms(from: Draft, to: Draft, last: i32): f32 {
  return termsOf(to, row - 1, last + 1) - termsOf(from, row - 1, last + 1);
}
