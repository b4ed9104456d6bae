// Places on the board. A slot is a cell and a direction: `cell * 2` across and `cell * 2 + 1` down, so `slot ^ 1`
// turns by a right angle. Rows and columns count from 0, with a wall beyond each edge.

export const ACROSS = 0;
export const DOWN = 1;
/** Lines of wall before the first row and column, so that a line's neighbours can be read without a check. */
export const MARGIN = 2;

@unmanaged
class Grid {
  rows: i32;
  columns: i32;
  slotCount: i32;
  /** From one row to the next are 2 ** widthBits cells, so that a cell comes apart by a shift and this mask. */
  widthBits: i32;
  columnMask: i32;
}

export const grid = fixedRecord<Grid>();

export function setSize(rows: i32, columns: i32): void {
  grid.rows = rows;
  grid.columns = columns;
  grid.widthBits = 32 - clz(columns + 2 * MARGIN - 1);
  grid.columnMask = (1 << grid.widthBits) - 1;
  grid.slotCount = (2 * (rows + 2 * MARGIN)) << grid.widthBits;
}

export function cellAt(row: i32, column: i32): i32 {
  return ((row + MARGIN) << grid.widthBits) + column + MARGIN;
}

export function rowOf(cell: i32): i32 {
  return (cell >> grid.widthBits) - MARGIN;
}

export function columnOf(cell: i32): i32 {
  return (cell & grid.columnMask) - MARGIN;
}

/** From a slot to the next in its direction. */
export function stride(slot: i32): i32 {
  return 2 << (grid.widthBits & -(slot & 1));
}

/** A line is the row of an across slot or the column of a down one. Lines and positions count the margin. */
export function lineOf(slot: i32): i32 {
  return positionOf(slot ^ 1);
}

/** Where the slot lies in its line. */
export function positionOf(slot: i32): i32 {
  return select(slot >> (grid.widthBits + 1), (slot >> 1) & grid.columnMask, slot & 1);
}

export function slotAt(direction: i32, line: i32, position: i32): i32 {
  return (select((position << grid.widthBits) + line, (line << grid.widthBits) + position, direction) << 1) + direction;
}
