// Values a state's nearest columns by the best down words that its free words could put there.
import { COLUMNS_FILLED, MOST_ROWS } from '../../sweep/layout';
import { cellsAddressOf } from './cells';
import { Draft } from './draft';
import { forgetStretches, traceStretch, worthOfStretch } from './stretches';

/** A set of columns has a byte for each. */
export const THIS_COLUMN = 0xff;
export const NEXT_COLUMN = 0xff00;
export const ALL_COLUMNS = -1;

/** A vector for each column. */
const COLUMNS = memory.data(COLUMNS_FILLED * MOST_ROWS, 16);

let columnCount = 0;

export function beginColumns(columnsAfter: i32): void {
  columnCount = min(COLUMNS_FILLED, 1 + columnsAfter);
  forgetStretches();
}

/** The columns in which the two differ at this row. */
export function changedColumns(one: Draft, other: Draft, row: i32): i32 {
  return load<i32>(cellsAddressOf(one.at(row))) ^ load<i32>(cellsAddressOf(other.at(row)));
}

/** Four bytes for each column. */
function cellsOfFourRows(draft: Draft, first: i32): v128 {
  let cells = v128.load32_zero(cellsAddressOf(draft.at(first)));
  cells = v128.load32_lane(cellsAddressOf(draft.at(first + 1)), cells, 1);
  cells = v128.load32_lane(cellsAddressOf(draft.at(first + 2)), cells, 2);
  cells = v128.load32_lane(cellsAddressOf(draft.at(first + 3)), cells, 3);
  return i8x16.swizzle(cells, i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
}

function viewColumns(draft: Draft): void {
  const first = cellsOfFourRows(draft, 0);
  const second = cellsOfFourRows(draft, 4);
  const third = cellsOfFourRows(draft, 8);
  const fourth = cellsOfFourRows(draft, 12);
  const upper = v128.shuffle<u32>(first, second, 0, 4, 1, 5);
  const lower = v128.shuffle<u32>(third, fourth, 0, 4, 1, 5);
  v128.store(COLUMNS, v128.shuffle<u64>(upper, lower, 0, 2));
  v128.store(COLUMNS, v128.shuffle<u64>(upper, lower, 1, 3), MOST_ROWS);
  const farUpper = v128.shuffle<u32>(first, second, 2, 6, 3, 7);
  const farLower = v128.shuffle<u32>(third, fourth, 2, 6, 3, 7);
  v128.store(COLUMNS, v128.shuffle<u64>(farUpper, farLower, 0, 2), 2 * MOST_ROWS);
}

function partOf(column: v128, start: i32, end: i32): v128 {
  const rows = i8x16.add(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(start as i8));
  return v128.and(i8x16.swizzle(column, rows), i8x16.lt_s(rows, i8x16.splat(end as i8)));
}

/** A stretch without a letter is worth nothing. */
function worthOfColumn(depth: i32, free: usize, isTraced: bool): f32 {
  const column = v128.load(COLUMNS + depth * MOST_ROWS);
  const blanks = i8x16.bitmask(i8x16.eq(column, i8x16.splat(0))) | (1 << MOST_ROWS);
  let worth: f32 = 0;
  for (let letters = i8x16.bitmask(column); letters !== 0;) {
    const letter = ctz(letters);
    const start = 32 - clz(blanks & ((1 << letter) - 1));
    const end = letter + ctz(blanks >> letter);
    const stretch = partOf(column, start, end);
    worth += isTraced
      ? traceStretch(stretch, end - start, depth, free)
      : worthOfStretch(stretch, end - start, depth, free);
    letters &= -1 << end;
  }
  return worth;
}

export function revalueColumns(draft: Draft, columns: i32): void {
  if (columns === 0) return;
  viewColumns(draft);
  for (let depth = 0; depth < columnCount; depth++, columns >>= 8) {
    if (columns & THIS_COLUMN) draft.revalueColumn(depth, worthOfColumn(depth, draft.free, false));
  }
}

export function traceColumns(draft: Draft): void {
  viewColumns(draft);
  for (let depth = 0; depth < columnCount; depth++) worthOfColumn(depth, draft.free, true);
}
