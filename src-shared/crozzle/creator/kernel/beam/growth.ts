// What a larger box does to the parent's key. As it grows on one side, the grid's edge comes nearer on the other.
import { RUNS } from '../../beam/features';
import { firstPosition, lastPosition } from '../board';
import { ACROSS, DOWN } from '../slots';
import { SPACE_BEYOND, valueOfBox } from './evaluation';
import { pointsOfEmptyLine, takingThick, takingThin, WINDOW_BACK, WINDOW_ONWARD, windowAt } from './free-space';
import { now, side } from './frame';
import { CUT_AFTER, CUT_BEFORE, freeIn, lineAt, LINES, noteAt, placeAt } from './survey';
import { pointsOf } from './weights';

/** By direction and the cells grown: in all, at the low end, and at the high end. */
const bySize = fixedArray<f32>(2 * LINES);
const byLowEnd = fixedArray<f32>(2 * LINES);
const byHighEnd = fixedArray<f32>(2 * LINES);

/** For the loss of the last free cell of every line, or the first. */
function changeOfSpace(direction: i32, position: i32, within: i32): f32 {
  let change: f32 = 0;
  let line = now.low(direction ^ 1);
  let previous = windowAt(freeIn[lineAt(direction, line - 1)], position);
  for (const last = now.high(direction ^ 1) + SPACE_BEYOND; line <= last; line++) {
    const window = windowAt(freeIn[lineAt(direction, line)], position) & within;
    change += takingThin(window) + takingThick(window & previous);
    previous = window;
  }
  return change;
}

function changeOfLetters(direction: i32, position: i32, kind: i32): f32 {
  let change: f32 = 0;
  for (let line = now.low(direction ^ 1), last = now.high(direction ^ 1); line <= last; line++) {
    change += noteAt(kind, placeAt(direction, line, position));
  }
  return change;
}

function surveyDirection(direction: i32): void {
  const width = now.size(ACROSS);
  const height = now.size(DOWN);
  const present = pointsOf(valueOfBox(width, height));
  let spaceAfter: f32 = 0;
  let spaceBefore: f32 = 0;
  for (let cells = 1, slack = side[direction] - now.size(direction); cells <= slack; cells++) {
    const at = lineAt(direction, cells);
    const grown = valueOfBox(width + cells * (direction ^ 1), height + cells * direction);
    bySize[at] = pointsOf(grown) - present + pointsOfEmptyLine * (cells as f32);
    byLowEnd[at] = byHighEnd[at] = 0;
    if (slack - cells >= RUNS) continue;
    const pastLast = lastPosition[direction] - cells + 1;
    const beforeFirst = firstPosition[direction] + cells - 1;
    spaceAfter += changeOfSpace(direction, pastLast + 1, WINDOW_BACK);
    spaceBefore += changeOfSpace(direction, beforeFirst, WINDOW_ONWARD);
    byLowEnd[at] = spaceAfter + changeOfLetters(direction, pastLast, CUT_AFTER);
    byHighEnd[at] = spaceBefore + changeOfLetters(direction, beforeFirst, CUT_BEFORE);
  }
}

export function surveyGrowth(): void {
  surveyDirection(ACROSS);
  surveyDirection(DOWN);
}

/** For letters from `first` to `last` in that direction. */
export function changeByGrowth(direction: i32, first: i32, last: i32): f32 {
  const low = max(0, now.low(direction) - first);
  const high = max(0, last - now.high(direction));
  const none = lineAt(direction, 0);
  return bySize[none + low + high] + byLowEnd[none + low] + byHighEnd[none + high];
}
