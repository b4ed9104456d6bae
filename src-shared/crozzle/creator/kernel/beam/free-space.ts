// The shape of the space that is left. Counting its runs by length tells slivers and ragged edges from usable room.
import { RUNS, THICK_RUNS, THIN_RUNS } from '../../beam/features';
import { span } from '../bits';
import { firstPosition, lastPosition } from '../board';
import { filled, footprint, footprintOf } from './frame';
import { nothing, plusCount, pointsOfFeature } from './weights';

/** A cell and as many on each side as can bear on what taking it does. */
const WINDOW_CELLS = 2 * RUNS + 1;
const WINDOWS = 1 << WINDOW_CELLS;
export const WHOLE_WINDOW = WINDOWS - 1;
/** For a cell whose neighbour before it, or after it, is taken already. */
export const WINDOW_ONWARD = WHOLE_WINDOW & (WHOLE_WINDOW << RUNS);
export const WINDOW_BACK = WHOLE_WINDOW >> RUNS;

const thinTakings = fixedArray<f32>(WINDOWS);
const thickTakings = fixedArray<f32>(WINDOWS);
const runPoints = fixedArray<f32>(WINDOW_CELLS + 1);
/** The value of a line that nothing lies in. */
export let pointsOfEmptyLine: f32 = 0;

/** The cells of any line that a footprint still could cover. */
function reachOf(direction: i32): u64 {
  return span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 2);
}

/** The cells of a line that no footprint covers and one still could. */
export function freeCells(direction: i32, line: i32): u64 {
  return reachOf(direction) & ~footprint(direction, line);
}

/** The runs of at least one cell, two, three and four, in 16 bits each so that those of all lines can be summed. */
function runsIn(free: u64): u64 {
  const one = free & ~(free << 1);
  const two = one & (free >> 1);
  const three = two & (free >> 2);
  return popcnt(one) | (popcnt(two) << 16) | (popcnt(three) << 32) | (popcnt(three & (free >> 3)) << 48);
}

function plusRuns(sum: v128, feature: i32, runs: u64): v128 {
  for (let length = 0; length < RUNS; length++, runs >>= 16) sum = plusCount(sum, feature + length, runs as u16);
  return sum;
}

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
  return plusRuns(plusRuns(nothing(), THIN_RUNS, thinRuns), THICK_RUNS, thickRuns);
}

export function windowAt(free: u64, at: i32): i32 {
  return (free >> ((at - RUNS) as u64)) as i32;
}

/** What taking the middle cell of a window does to the value of its line, and of two lines together. */
export function takingThin(window: i32): f32 {
  return thinTakings[window];
}

export function takingThick(window: i32): f32 {
  return thickTakings[window];
}

function tabulate(takings: StaticArray<f32>, feature: i32): f32 {
  for (let length = 1; length <= WINDOW_CELLS; length++) {
    runPoints[length] = runPoints[length - 1] + (length <= RUNS ? pointsOfFeature(feature + length - 1) : 0);
  }
  for (let onward = 1; onward < 2 << RUNS; onward += 2) {
    const after = ctz(~onward) - 1;
    for (let back = 0; back < 1 << RUNS; back++) {
      const before = clz(~(back << (32 - RUNS)));
      takings[(onward << RUNS) | back] = runPoints[before] + runPoints[after] - runPoints[before + 1 + after];
    }
  }
  return runPoints[RUNS];
}

/** Whenever the weights have changed. */
export function tabulateTakings(): void {
  pointsOfEmptyLine = tabulate(thinTakings, THIN_RUNS) + tabulate(thickTakings, THICK_RUNS);
}
