// All that the rest of the sweep needs to know of one row, in 16 bits: a tail and three flags.
import { BLANK, SPENT, UNDECIDED, WALL } from '../../sweep/layout';
import { rules } from '../rules';
import { ENDED, firstSign, lettersLeft, OPEN, OUTSIDE, restOf, spentTails, TAIL_BITS } from './tails';

/** The row's word has a crossing. */
export const CROSSED = 1 << TAIL_BITS;
/** The row's cell in this column is settled, and its tail begins in the next. */
export const PASSED = CROSSED << 1;
/** The tail is one letter of a down word, at which an across word may yet begin. CROSSED speaks of the down word. */
export const PENDING = PASSED << 1;

/** Lengths of tails are told apart up to here. */
const LONG_TAIL = 5;

enum Shape {
  Open,
  /** And one more for each letter left. */
  Ended,
  Outside = Ended + LONG_TAIL + 1,
  Undecided,
  Pending,
}

enum Kind {
  Passed,
  Undecided,
  Blank,
  Spent,
  Outside,
  /** These two are followed by the same with a crossing. */
  Letter,
  Pending = Letter + 2,
}

/** The sweep knows words of any number of crossings, and words of two at most. */
export function limitsCrossings(): bool {
  return rules.maxCrossings === 2;
}

export function isLetter(sign: i32): bool {
  return ((sign - 1) as u32) < (SPENT as u32);
}

export function tailOf(row: i32): i32 {
  return row & (CROSSED - 1);
}

export function crossingsOf(row: i32): i32 {
  return (row >> TAIL_BITS) & 1;
}

/** Whether no word of this column has reached the row yet. */
export function isAhead(row: i32): bool {
  return (row & (PASSED | PENDING)) === 0;
}

/** A settled cell is as good as a blank: no further down word can cover it. */
export function signHere(row: i32): i32 {
  return isAhead(row) ? firstSign[tailOf(row)] : BLANK;
}

export function tailInNextColumn(row: i32): i32 {
  if (row & PENDING) return OPEN;
  return row & PASSED ? tailOf(row) : restOf[tailOf(row)];
}

/** For a row that holds a letter here, which no down word covers. */
export function passedAlone(row: i32): i32 {
  const rest: i32 = restOf[tailOf(row)];
  return PASSED | rest | (rest === ENDED ? 0 : row & CROSSED);
}

/** For a row that holds a letter here, which a down word crosses. */
export function passedCrossed(row: i32): i32 {
  const rest: i32 = restOf[tailOf(row)];
  if (rest === ENDED) return PASSED | ENDED;
  return PASSED | CROSSED | (crossingsOf(row) && limitsCrossings() ? spentTails[lettersLeft[rest]] : rest);
}

export function shapeOf(row: i32): i32 {
  if (row & PENDING) return Shape.Pending;
  if (row === OPEN) return Shape.Undecided;
  const tail = tailInNextColumn(row);
  if (tail === OPEN) return Shape.Open;
  return tail === OUTSIDE ? Shape.Outside : Shape.Ended + min<i32>(LONG_TAIL, lettersLeft[tail]);
}

export function kindOf(row: i32): i32 {
  if (row & PASSED) return Kind.Passed;
  if (row & PENDING) return Kind.Pending + crossingsOf(row);
  const sign = signHere(row);
  if (sign === UNDECIDED) return Kind.Undecided;
  if (sign === BLANK) return Kind.Blank;
  if (sign === WALL) return Kind.Outside;
  return sign === SPENT ? Kind.Spent : Kind.Letter + crossingsOf(row);
}
