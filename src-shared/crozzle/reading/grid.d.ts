import type { Findings } from '../problem';
import type { Cells, Size } from '../puzzle';
/** The most rows, and columns, that are kept for display. */
export declare const MAX_DISPLAYED = 1000;
export interface GridReading extends Findings {
  /** Each row as wide as in the file, within `MAX_DISPLAYED`. */
  readonly cells: Cells;
  /** The whole file, to be held against a word list's size. Null where its characters are not its cells. */
  readonly text: string | null;
}
export declare function readGrid(file: string): GridReading;
/** Every row of the size at full width. Beyond the size, blanks are dropped and anything else is kept. */
export declare function fitCells(cells: Cells, { rows, columns }: Size): Cells;
/** As in the marking files, line ends stand between the rows and none follows the last. */
export declare function writeGrid(cells: Cells, size: Size): string;
/** The reading that these cells would give once saved. */
export declare function gridFromCells(cells: Cells, size: Size): GridReading;
