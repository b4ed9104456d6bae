// What a state's rows are worth to the rest of the grid: a term for each row, which sees its two neighbours as well.
import * as layout from '../../sweep/layout';
import { BLANK, KINDS, MARGINS, SHAPES, SIGNS, SPENT, UNDECIDED, WALL } from '../../sweep/layout';
import { rules } from '../rules';
import { crossingsOf, isAhead, isLetter, kindOf, PENDING, shapeOf, signHere, tailInNextColumn, tailOf } from './rows';
import { firstSign, lettersLeft, OPEN, OUTSIDE, restOf } from './tails';
import { valueAt } from './values';
import { joining, overlap } from './word-sets';

/** Far below any floor, and still a number when it is subtracted from itself. */
export const HOPELESS: f32 = -2000;

/** A beam holds few different threes of rows, so their terms are remembered. An entry is two of them, and a term. */
const MEMO_BYTES = 8 << 16;
const MEMO = memory.data(MEMO_BYTES, 16);
const SCRAMBLER = 0x61c88647;

let columnsAfter = 0;

/** The host has written new values. */
export function beginTerms(columnsLeft: i32): void {
  columnsAfter = columnsLeft;
  // No row has all its flags.
  memory.fill(MEMO, 0xff, MEMO_BYTES);
}

function isEdge(sign: i32): bool {
  return sign === BLANK || sign === WALL;
}

function ofPattern(depth: i32, pattern: i32, first: i32, second: i32 = BLANK): f32 {
  return valueAt(layout.PATTERN_VALUES + ((depth * layout.PATTERNS + pattern) * SIGNS + first) * SIGNS + second);
}

function ofGap(depth: i32, above: i32, below: i32): f32 {
  if (isLetter(above) && isLetter(below)) return ofPattern(depth, layout.ONE_APART, above, below);
  if (isLetter(above) && isEdge(below)) return ofPattern(depth, layout.LATE, above);
  return isEdge(above) && isLetter(below) ? ofPattern(depth, layout.EARLY, below) : 0;
}

function mayJoinThree(first: i32, second: i32, third: i32): bool {
  return rules.maxCrossings >= 3 && overlap(joining(first, second), joining(second, third));
}

function ofCell(depth: i32, above: i32, sign: i32, below: i32): f32 {
  if (sign === UNDECIDED) return ofGap(depth, above, below);
  if (sign === BLANK || (isEdge(above) && isEdge(below))) return ofPattern(depth, layout.UNCROSSABLE, sign);
  let value = ofPattern(depth, layout.ANYWHERE, sign);
  if (isEdge(above)) value += ofPattern(depth, layout.AS_FIRST, sign);
  if (isEdge(below)) value += ofPattern(depth, layout.AS_LAST, sign);
  if (isLetter(above) && isEdge(below)) return value + ofPattern(depth, layout.LAST_TWO, above, sign);
  if (!isLetter(below)) return value;
  if (sign === SPENT || below === SPENT || (isLetter(above) && !mayJoinThree(above, sign, below))) return HOPELESS;
  if (isEdge(above)) value += ofPattern(depth, layout.FIRST_TWO, sign, below);
  return value + ofPattern(depth, layout.SIDE_BY_SIDE, sign, below);
}

function depthOf(columnsOn: i32, row: i32, tail: i32): i32 {
  return crossingsOf(row) === 0 && lettersLeft[tail] === 1 ? layout.LAST_CHANCE : min(layout.LATER, columnsOn);
}

function ofThisColumn(above: i32, row: i32, below: i32): f32 {
  const kinds = valueAt(layout.THREE_KINDS + (kindOf(above) * KINDS + kindOf(row)) * KINDS + kindOf(below));
  if (row & PENDING) return kinds + (columnsAfter > 0 ? ofPattern(0, layout.AS_START, firstSign[tailOf(row)]) : 0);
  return (
    kinds + (isAhead(row) ? ofCell(depthOf(0, row, tailOf(row)), signHere(above), signHere(row), signHere(below)) : 0)
  );
}

function ofShapes(above: i32, row: i32, below: i32): f32 {
  const shape = shapeOf(row);
  return (
    valueAt(layout.THREE_SHAPES + (shapeOf(above) * SHAPES + shape) * SHAPES + shapeOf(below)) +
    valueAt(layout.KIND_AND_SHAPE + kindOf(row) * SHAPES + shape) +
    valueAt(layout.MARGIN_AND_SHAPE + min(MARGINS - 1, columnsAfter - 1) * SHAPES + shape)
  );
}

/** Each letter beside one of a neighbouring word is a debt, and will be a crossing. */
function ofCrossings(row: i32, above: i32, tail: i32, below: i32): f32 {
  const letters: i32 = lettersLeft[tail];
  if (letters === 0) return 0;
  const debts = min<i32>(letters, max(lettersLeft[above], lettersLeft[below]));
  if (crossingsOf(row) + debts > rules.maxCrossings) return HOPELESS;
  return (
    valueAt(layout.SHAPE_CROSSED_AND_DEBTS + (shapeOf(row) * 2 + crossingsOf(row)) * 3 + min(2, debts)) +
    valueAt(layout.MARGIN_AFTER_WORD + min(MARGINS - 1, columnsAfter - letters))
  );
}

function isSettled(tail: i32): bool {
  return tail === OPEN || tail === OUTSIDE;
}

function ofLaterCells(row: i32, above: i32, tail: i32, below: i32): f32 {
  let value: f32 = 0;
  for (let on = 1; on <= columnsAfter && !(isSettled(above) && isSettled(tail) && isSettled(below)); on++) {
    value += ofCell(depthOf(on, row, tail), firstSign[above], firstSign[tail], firstSign[below]);
    above = restOf[above];
    tail = restOf[tail];
    below = restOf[below];
  }
  return value;
}

export function computeTerm(above: i32, row: i32, below: i32): f32 {
  if (row === OUTSIDE) return 0;
  if (columnsAfter === 0) return ofThisColumn(above, row, below);
  const tailAbove = tailInNextColumn(above);
  const tail = tailInNextColumn(row);
  const tailBelow = tailInNextColumn(below);
  return (
    ofThisColumn(above, row, below) +
    ofShapes(above, row, below) +
    ofCrossings(row, tailAbove, tail, tailBelow) +
    ofLaterCells(row, tailAbove, tail, tailBelow)
  );
}

export function termOf(above: i32, row: i32, below: i32): f32 {
  const upperTwo = (above << 16) | row;
  // Given the upper two, each row below has a place of its own.
  const entry = MEMO + ((((upperTwo * SCRAMBLER) >>> 16) ^ below) << 3);
  if (load<i32>(entry) !== upperTwo) {
    store<i32>(entry, upperTwo);
    store<f32>(entry, computeTerm(above, row, below), 4);
  }
  return load<f32>(entry, 4);
}
