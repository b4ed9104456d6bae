// The shape of the space that is left. Counting its runs by length tells slivers and ragged edges from usable room.
// A thin run lies in one line, and a thick one in two lines side by side.
import { RUNS } from '../../beam/layout';
import { span } from '../bits';
import { firstPosition, lastPosition } from '../board';
import * as feature from './features';
import { nothing, plusCount, pointsOfFeature } from './model';
import { filled, footprint, footprintOf } from './state';

/** Space is valued this many lines past the last letter: one for its footprint, and one that pairs with that. */
export const SPACE_BEYOND = 2;

/** Of these lines, each alone and each with the one before. The line before the first is empty. */
export function valueOfSpace(direction: i32, first: i32, last: i32): v128 {
  const reach = reachOf(direction);
  let thinRuns: u64 = 0;
  let thickRuns: u64 = 0;
  let previousLetters: u64 = 0;
  let previousFree = reach;
  for (let line = first; line <= last; line++) {
    const letters = filled(direction, line);
    const free = reach & ~footprintOf(letters | previousLetters);
    thinRuns += runsIn(free);
    thickRuns += runsIn(free & previousFree);
    previousLetters = letters;
    previousFree = free;
  }
  return plusRuns(plusRuns(nothing(), feature.thinRuns(0), thinRuns), feature.thickRuns(0), thickRuns);
}

/** The cells of a line that no footprint covers and one still could. */
export function freeCells(direction: i32, line: i32): u64 {
  return reachOf(direction) & ~footprint(direction, line);
}

/** The cells of any line that a footprint still could cover. */
function reachOf(direction: i32): u64 {
  return span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 2);
}

/** The runs of at least one cell, two, three and four, in 16 bits each so that those of all lines can be summed. */
function runsIn(free: u64): u64 {
  const one = free & ~(free << 1);
  const two = one & (free >> 1);
  const three = two & (free >> 2);
  return popcnt(one) | (popcnt(two) << 16) | (popcnt(three) << 32) | (popcnt(three & (free >> 3)) << 48);
}

function plusRuns(sum: v128, ofShortest: i32, runs: u64): v128 {
  for (let length = 0; length < RUNS; length++, runs >>= 16) sum = plusCount(sum, ofShortest + length, runs as u16);
  return sum;
}

// For the estimate: what taking one free cell does to that value. It depends only on the cell's window, which is a bit
// for the cell and for each of the RUNS cells on either side, set where that is free. So it can be looked up.

const WINDOW_CELLS = 2 * RUNS + 1;
const WINDOWS = 1 << WINDOW_CELLS;
export const WHOLE_WINDOW = WINDOWS - 1;
/** Masks for a cell whose neighbour before it, or after it, is taken already. */
export const WINDOW_ONWARD = WHOLE_WINDOW & (WHOLE_WINDOW << RUNS);
export const WINDOW_BACK = WHOLE_WINDOW >> RUNS;

/** By window: the change in the value of the cell's line, and in that of two lines together. */
export const thinChanges = fixedArray<f32>(WINDOWS);
export const thickChanges = fixedArray<f32>(WINDOWS);
/** By length: the points of one run. Used while a table is made. */
const runPoints = fixedArray<f32>(WINDOW_CELLS + 1);

@unmanaged
class EmptyLine {
  /** The value of a line that nothing lies in. */
  points: f32;
}

export const emptyLine = fixedRecord<EmptyLine>();

/** It must still be masked, by one of the three windows above. */
export function windowAt(free: u64, at: i32): i32 {
  return (free >> ((at - RUNS) as u64)) as i32;
}

/** Whenever the weights have changed. */
export function tabulateSpace(): void {
  emptyLine.points = tabulate(thinChanges, feature.thinRuns(0)) + tabulate(thickChanges, feature.thickRuns(0));
}

/** Returns the points of a long run. */
function tabulate(changes: StaticArray<f32>, ofShortest: i32): f32 {
  for (let length = 1; length <= WINDOW_CELLS; length++) {
    runPoints[length] = runPoints[length - 1] + (length <= RUNS ? pointsOfFeature(ofShortest + length - 1) : 0);
  }
  for (let onward = 1; onward < 2 << RUNS; onward += 2) {
    const after = ctz(~onward) - 1;
    for (let back = 0; back < 1 << RUNS; back++) {
      const before = clz(~(back << (32 - RUNS)));
      changes[(onward << RUNS) | back] = runPoints[before] + runPoints[after] - runPoints[before + 1 + after];
    }
  }
  return runPoints[RUNS];
}
