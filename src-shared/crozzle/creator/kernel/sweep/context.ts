// What every part of the sweep reads: the parameters, the current cell, and the host's values for the current column.
import { MOST_WORDS, VALUE_COUNT, WORD_VALUES } from '../../sweep/layout';
import { ownPoints, wordList } from '../word-index';

/** Explained in creator/sweep/parameters.ts. */
@unmanaged
class Parameters {
  thresholdSample: i32;
  freeWordSample: i32;
  downWordMargin: f32;
  acrossStartMargin: f32;
  acrossWordMargin: f32;
  previewMargin: f32;
}

/** The grid is turned so that its columns are the shorter side. Cells count down each column in turn. */
@unmanaged
class Cursor {
  rowCount: i32;
  columnCount: i32;
  cell: i32;
  row: i32;
  /** How many columns come after the current one. */
  columnsAfter: i32;
}

/** While it is on, each value that is read is listed in `tracedValues`. Fitting learns from that list. */
@unmanaged
class Trace {
  isOn: bool;
  length: i32;
}

export const parameters = fixedRecord<Parameters>();
export const cursor = fixedRecord<Cursor>();
export const trace = fixedRecord<Trace>();
export const tracedValues = fixedArray<i32>(4096);

/** Laid out by creator/sweep/layout.ts. */
export const values = fixedArray<f32>(VALUE_COUNT);
/** What a word adds to an evaluation wherever it lies: its points, less what it costs to use it up. */
export const gains = fixedArray<f32>(MOST_WORDS);

/** The value of what can never become a crozzle. It is finite, so that it can be subtracted again. */
export const DEAD_END: f32 = -2000;

/** For a value that becomes part of an evaluation. */
export function valueAt(index: i32): f32 {
  if (trace.isOn) tracedValues[trace.length++] = index;
  return values[index];
}

export function moveCursor(cell: i32): void {
  assert(cell < cursor.rowCount * cursor.columnCount, 'The sweep has left the grid');
  cursor.cell = cell;
  cursor.row = cell % cursor.rowCount;
  cursor.columnsAfter = cursor.columnCount - 1 - cell / cursor.rowCount;
}

/** After the host has written new values. */
export function tabulateGains(): void {
  for (let word = 0; word < wordList.count; word++) gains[word] = (ownPoints[word] as f32) + values[WORD_VALUES + word];
}
