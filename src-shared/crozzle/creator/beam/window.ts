// The part of a grid that the beam fills: all of it, or as much of a large one as its board holds.
import type { Size } from '../../puzzle';
import { MOST_SIDE } from './records';

export interface Window extends Size {
  readonly top: number;
  readonly left: number;
}

/** In the middle, so that the annealer can add to it on all sides. */
export function windowOf(grid: Size): Window {
  const [rows, columns] = [Math.min(MOST_SIDE, grid.rows), Math.min(MOST_SIDE, grid.columns)];
  return { rows, columns, top: (grid.rows - rows) >> 1, left: (grid.columns - columns) >> 1 };
}
