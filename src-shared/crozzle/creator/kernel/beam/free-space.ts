// The shape of the space that is left. Counting its runs by length tells slivers and ragged edges from usable room.
import { FREE_RUNS } from '../../beam/features';
import { count, span } from '../bits';
import { firstPosition, lastPosition } from '../board';
import { footprint } from './frame';
import { nothing, plusCount } from './weights';

/** The cells of a line that no footprint covers and one still could. */
export function freeCells(direction: i32, line: i32): u64 {
  const isInReach =
    ((line >= firstPosition[direction ^ 1]) as i32) & ((line <= lastPosition[direction ^ 1] + 1) as i32);
  const reach = span(firstPosition[direction], lastPosition[direction] - firstPosition[direction] + 2);
  return select<u64>(reach & ~footprint(direction, line), 0, isInReach);
}

function plusRuns(sum: v128, feature: i32, free: u64): v128 {
  const starts = free & ~(free << 1);
  const two = free & (free >> 1);
  const three = two & (free >> 2);
  sum = plusCount(plusCount(sum, feature, count(starts)), feature + 1, count(starts & two));
  return plusCount(
    plusCount(sum, feature + 2, count(starts & three)),
    feature + 3,
    count(starts & three & (three >> 2)),
  );
}

/** `previous` is the free cells of the line before. */
export function valueOfSpace(free: u64, previous: u64): v128 {
  return plusRuns(plusRuns(nothing(), FREE_RUNS, free), FREE_RUNS + 4, free & previous);
}
