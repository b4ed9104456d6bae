import type { Cell, Size } from '../../../src-shared/crozzle/puzzle';

export const CELL_PIXELS = { least: 1, readable: 14, most: 64 } as const;

/** Room for the row and column numbers, which stay in view at the top and the left. */
export const RULER = { left: 30, top: 20 } as const;

/** Room after the last row and column, so that their borders show. */
export const MARGIN = 6;

/** The part of a grid that is on show, in CSS pixels. */
export interface Viewport {
  readonly cellPixels: number;
  readonly scrollLeft: number;
  readonly scrollTop: number;
  readonly width: number;
  readonly height: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function fittingCellPixels({ rows, columns }: Size, width: number, height: number): number {
  return Math.floor(Math.min((width - RULER.left - MARGIN) / columns, (height - RULER.top - MARGIN) / rows));
}

export function leftOf({ cellPixels, scrollLeft }: Viewport, column: number): number {
  return Math.round(RULER.left + column * cellPixels - scrollLeft);
}

export function topOf({ cellPixels, scrollTop }: Viewport, row: number): number {
  return Math.round(RULER.top + row * cellPixels - scrollTop);
}

/** The cell under a point of the viewport. It may lie beyond the grid. */
export function cellAt({ cellPixels, scrollLeft, scrollTop }: Viewport, x: number, y: number): Cell {
  return {
    row: Math.floor((y - RULER.top + scrollTop) / cellPixels),
    column: Math.floor((x - RULER.left + scrollLeft) / cellPixels),
  };
}

/** The least scrolling that shows the cell whole. */
export function scrollToShow(viewport: Viewport, { row, column }: Cell): { left: number; top: number } {
  const { cellPixels, scrollLeft, scrollTop, width, height } = viewport;
  return {
    left: clamp(scrollLeft, (column + 1) * cellPixels + RULER.left + MARGIN - width, column * cellPixels),
    top: clamp(scrollTop, (row + 1) * cellPixels + RULER.top + MARGIN - height, row * cellPixels),
  };
}
