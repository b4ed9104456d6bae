// What editing adds to the grid. Each sign has a shape of its own, so that none depends on its colour.
import { contains, type Region } from '../../../src-shared/crozzle/editing/region';
import type { Cell } from '../../../src-shared/crozzle/puzzle';
import { selectionOf, type Scene } from './scene';
import { leftOf, topOf, type Viewport } from './viewport';

const SELECTION_OPACITY = 0.2;

/** Drawn in a cell of 100 by 100. */
const SHAPES = {
  flaw: new Path2D('M0 0H34L0 34Z'),
  lock: new Path2D('M74 16H96V32H74ZM78 16V11A7 7 0 0 1 92 11V16H88V11A3 3 0 0 0 82 11V16Z'),
  across: new Path2D('M100 32L124 50L100 68Z'),
  down: new Path2D('M32 100L50 124L68 100Z'),
};

function stamp(pen: CanvasRenderingContext2D, viewport: Viewport, { row, column }: Cell, shape: Path2D): void {
  pen.save();
  pen.translate(leftOf(viewport, column), topOf(viewport, row));
  pen.scale(viewport.cellPixels / 100, viewport.cellPixels / 100);
  pen.fill(shape);
  pen.restore();
}

export function paintAnnotations(
  pen: CanvasRenderingContext2D,
  viewport: Viewport,
  { annotations: { flawed, locked }, colours }: Scene,
  visible: Region,
): void {
  pen.fillStyle = colours.bad;
  for (const cell of flawed) if (contains(visible, cell)) stamp(pen, viewport, cell, SHAPES.flaw);
  pen.fillStyle = colours.muted;
  for (const cell of locked) if (contains(visible, cell)) stamp(pen, viewport, cell, SHAPES.lock);
}

export function paintCaret(
  pen: CanvasRenderingContext2D,
  viewport: Viewport,
  { caret, hasFocus, colours }: Scene,
): void {
  const { first, last } = selectionOf(caret);
  const [left, top] = [leftOf(viewport, first.column), topOf(viewport, first.row)];
  const [width, height] = [leftOf(viewport, last.column + 1) - left, topOf(viewport, last.row + 1) - top];
  const isOneCell = first.row === last.row && first.column === last.column;
  // The menus act on a selection, so it stays in sight without the focus.
  if (isOneCell && !hasFocus) return;
  pen.strokeStyle = pen.fillStyle = colours.accent;
  pen.globalAlpha = SELECTION_OPACITY;
  pen.fillRect(left, top, width, height);
  pen.globalAlpha = 1;
  pen.lineWidth = 3;
  pen.strokeRect(left + 0.5, top + 0.5, width, height);
  if (isOneCell) stamp(pen, viewport, caret.cell, SHAPES[caret.direction]);
}
