// Places on the board. A slot is a cell and a direction: `cell * 2` across and `cell * 2 + 1` down, so `slot ^ 1`
// turns by a right angle. Rows and columns count from 0, with a wall beyond each edge.

export const ACROSS = 0;
export const DOWN = 1;
/** Lines of wall before the first row and column, so that a line's neighbours can be read without a check. */
export const MARGIN = 2;

export let rows = 0;
export let columns = 0;
/** Cells from one row to the next. A power of two, so that a slot comes apart by shifts. */
export let width = 0;
export let slotCount = 0;
let widthBits = 0;

export function setSize(rowCount: i32, columnCount: i32): void {
  rows = rowCount;
  columns = columnCount;
  widthBits = 32 - clz(columns + 2 * MARGIN - 1);
  width = 1 << widthBits;
  slotCount = 2 * width * (rows + 2 * MARGIN);
}

export function cellAt(row: i32, column: i32): i32 {
  return ((row + MARGIN) << widthBits) + column + MARGIN;
}

export function rowOf(cell: i32): i32 {
  return (cell >> widthBits) - MARGIN;
}

export function columnOf(cell: i32): i32 {
  return (cell & (width - 1)) - MARGIN;
}

/** From a slot to the next in its direction. */
export function stride(slot: i32): i32 {
  return 2 << (widthBits & -(slot & 1));
}

/** The row of an across slot or the column of a down one. Lines and positions count the margin. */
export function lineOf(slot: i32): i32 {
  return positionOf(slot ^ 1);
}

/** Where the slot lies in its line. */
export function positionOf(slot: i32): i32 {
  return select(slot >> (widthBits + 1), (slot >> 1) & (width - 1), slot & 1);
}

export function slotAt(direction: i32, line: i32, position: i32): i32 {
  return (select((position << widthBits) + line, (line << widthBits) + position, direction) << 1) + direction;
}
