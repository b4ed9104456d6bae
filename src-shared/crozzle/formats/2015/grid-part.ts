import { isInAlphabet, type Alphabet } from '../../alphabet';
import { extentOf } from '../../editing/cells';
import { mergeFindings } from '../../problem-list';
import type { Cells } from '../../puzzle';
import type { GridPart } from '../parts';
import { gridFromCells, type GridReading } from './grid';
import { checkGridSize } from './grid-size';

export function gridPartOf(reading: GridReading): GridPart {
  return {
    cells: reading.cells,
    check: (size) => mergeFindings(size ? [reading, checkGridSize(reading, size)] : [reading]),
  };
}

/** Cells that come from no grid file are checked as that file would be. Without a size, their letters give one. */
export function editedGrid(cells: Cells, alphabet: Alphabet): GridPart {
  const extent = extentOf(cells, { rows: 1, columns: 1 });
  return {
    cells: cells.every((row) => isInAlphabet(row, alphabet)) ? cells : gridFromCells(cells, extent, alphabet).cells,
    alphabet,
    check: (size) => gridPartOf(gridFromCells(cells, size ?? extent, alphabet)).check(size, null),
  };
}
