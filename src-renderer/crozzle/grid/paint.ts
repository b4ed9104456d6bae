import type { Region } from '../../../src-shared/crozzle/editing/region';
import { BLANK, type Cell, type Size } from '../../../src-shared/crozzle/puzzle';
import type { Colours } from './colours';
import { paintAnnotations, paintCaret } from './paint-editing';
import type { Scene } from './scene';
import { cellAt, leftOf, RULER, topOf, type Viewport } from './viewport';

const MARK_COLOURS = {
  problem: { fill: 'cell-bad', border: 'bad' },
  word: { fill: 'pressed', border: 'accent' },
} as const;

/** Below this, letters cannot be read and cells are drawn as dots. */
const LEAST_LETTER_PIXELS = 8;
const RULER_STEPS = [1, 2, 5, 10, 20, 50];
const RULER_LABEL_PIXELS = 24;

type Pen = CanvasRenderingContext2D;

function visibleCells(viewport: Viewport, extent: Size): Region {
  const corner = cellAt(viewport, viewport.width, viewport.height);
  return {
    first: cellAt(viewport, RULER.left, RULER.top),
    last: { row: Math.min(corner.row, extent.rows - 1), column: Math.min(corner.column, extent.columns - 1) },
  };
}

function paintEmptyGrid(pen: Pen, viewport: Viewport, { size, colours }: Scene): void {
  const { first, last } = visibleCells(viewport, size);
  const [left, top] = [leftOf(viewport, first.column), topOf(viewport, first.row)];
  const [width, height] = [leftOf(viewport, last.column + 1) - left, topOf(viewport, last.row + 1) - top];
  if (width <= 0 || height <= 0) return;
  pen.fillStyle = colours['cell-empty'];
  pen.fillRect(left, top, width, height);
  if (viewport.cellPixels < LEAST_LETTER_PIXELS) return;
  pen.fillStyle = colours['cell-line'];
  for (let row = first.row; row <= last.row + 1; row++) pen.fillRect(left, topOf(viewport, row), width + 1, 1);
  for (let column = first.column; column <= last.column + 1; column++) {
    pen.fillRect(leftOf(viewport, column), top, 1, height);
  }
}

function paintCell(
  pen: Pen,
  viewport: Viewport,
  { row, column }: Cell,
  letter: string,
  colours: Colours,
  fill: keyof Colours,
): void {
  const [left, top, side] = [leftOf(viewport, column), topOf(viewport, row), viewport.cellPixels];
  pen.fillStyle = colours['cell-text'];
  if (side < LEAST_LETTER_PIXELS) return pen.fillRect(left, top, side, side);
  pen.fillRect(left, top, side + 1, side + 1);
  pen.fillStyle = colours[fill];
  pen.fillRect(left + 1, top + 1, side - 1, side - 1);
  pen.fillStyle = colours['cell-text'];
  pen.fillText(letter, left + (side + 1) / 2, top + side * 0.56);
}

function outlineCell(pen: Pen, viewport: Viewport, { row, column }: Cell, colour: string): void {
  const side = viewport.cellPixels;
  pen.strokeStyle = colour;
  pen.lineWidth = 3;
  pen.strokeRect(leftOf(viewport, column) + 0.5, topOf(viewport, row) + 0.5, side, side);
}

function paintLetters(pen: Pen, viewport: Viewport, { cells, size, colours }: Scene, { first, last }: Region): void {
  for (let row = first.row; row <= last.row; row++) {
    const line = cells[row] ?? '';
    for (let column = first.column; column <= Math.min(last.column, line.length - 1); column++) {
      const letter = line.charAt(column);
      if (letter === BLANK) continue;
      const isInside = row < size.rows && column < size.columns;
      paintCell(pen, viewport, { row, column }, letter, colours, isInside ? 'cell' : 'cell-outside');
    }
  }
}

function paintMarks(pen: Pen, viewport: Viewport, { cells, marks, colours }: Scene): void {
  const { fill, border } = MARK_COLOURS[marks.kind];
  for (const cell of marks.cells)
    paintCell(pen, viewport, cell, cell.letter ?? cells[cell.row]?.charAt(cell.column) ?? '', colours, fill);
  for (const cell of marks.cells) outlineCell(pen, viewport, cell, colours[border]);
}

function paintRulers(pen: Pen, viewport: Viewport, { first, last }: Region, { colours, font }: Scene): void {
  const half = viewport.cellPixels / 2;
  const step = RULER_STEPS.find((cells) => cells * viewport.cellPixels >= RULER_LABEL_PIXELS) ?? 1;
  pen.fillStyle = colours.form;
  pen.fillRect(0, 0, viewport.width, RULER.top - 1);
  pen.fillRect(0, 0, RULER.left - 1, viewport.height);
  pen.fillStyle = colours.muted;
  pen.font = `11px ${font}`;
  for (let row = first.row; row <= last.row; row++) {
    const y = topOf(viewport, row) + half;
    if ((row + 1) % step === 0 && y > RULER.top) pen.fillText(String(row + 1), RULER.left / 2, y);
  }
  for (let column = first.column; column <= last.column; column++) {
    const x = leftOf(viewport, column) + half;
    if ((column + 1) % step === 0 && x > RULER.left) pen.fillText(String(column + 1), x, RULER.top / 2 + 1);
  }
}

/** Draws the visible cells alone, so that a frame costs the same whatever the grid's size. */
export function paintGrid(pen: Pen, viewport: Viewport, scene: Scene): void {
  const { colours, font } = scene;
  const visible = visibleCells(viewport, scene.extent);
  pen.fillStyle = colours.field;
  pen.fillRect(0, 0, viewport.width, viewport.height);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.font = `600 ${Math.round(viewport.cellPixels * 0.62)}px ${font}`;
  paintEmptyGrid(pen, viewport, scene);
  paintLetters(pen, viewport, scene, visible);
  paintMarks(pen, viewport, scene);
  paintAnnotations(pen, viewport, scene, visible);
  paintCaret(pen, viewport, scene);
  paintRulers(pen, viewport, visible, scene);
}
