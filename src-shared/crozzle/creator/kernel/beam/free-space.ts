// The shape of the space that is left. Counting its runs by length tells slivers and ragged edges from usable room.
import { RUNS, THICK_RUNS, THIN_RUNS } from '../../beam/features';
import { count, span } from '../bits';
import { firstPosition, lastPosition } from '../board';
import { footprint } from './frame';
import { nothing, plusCount, pointsOfFeature } from './weights';

/** A cell and as many on each side as can bear on what taking it does. */
const WINDOW_CELLS = 2 * RUNS + 1;
const WINDOWS = 1 << WINDOW_CELLS;
export const WHOLE_WINDOW = WINDOWS - 1;
/** For a cell whose neighbour before it, or after it, is taken already. */
export const WINDOW_ONWARD = WHOLE_WINDOW & (WHOLE_WINDOW << RUNS);
export const WINDOW_BACK = WHOLE_WINDOW >> RUNS;

const thinTakings = changetype<StaticArray<f32>>(memory.data(WINDOWS * sizeof<f32>(), 16));
const thickTakings = changetype<StaticArray<f32>>(memory.data(WINDOWS * sizeof<f32>(), 16));
const runPoints = changetype<StaticArray<f32>>(memory.data((WINDOW_CELLS + 1) * sizeof<f32>(), 16));
/** The value of a line that nothing lies in. */
export let pointsOfEmptyLine: f32 = 0;

/** The cells of a line that no footprint covers and one still could. */
export function freeCells(direction: i32, line: i32): u64 {
  const reach = span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 2);
  return reach & ~footprint(direction, line);
}

function plusRuns(sum: v128, feature: i32, free: u64): v128 {
  const one = free & ~(free << 1);
  const two = one & (free >> 1);
  const three = two & (free >> 2);
  sum = plusCount(plusCount(sum, feature, count(one)), feature + 1, count(two));
  return plusCount(plusCount(sum, feature + 2, count(three)), feature + 3, count(three & (free >> 3)));
}

/** `previous` is the free cells of the line before. */
export function valueOfSpace(free: u64, previous: u64): v128 {
  return plusRuns(plusRuns(nothing(), THIN_RUNS, free), THICK_RUNS, free & previous);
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
