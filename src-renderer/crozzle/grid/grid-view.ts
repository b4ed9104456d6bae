import { extentOf } from '../../../src-shared/crozzle/editing/cells';
import type { Cell, Cells, Size } from '../../../src-shared/crozzle/puzzle';
import { element, panel } from '../../controls/element';
import { watchColours, type Colours } from './colours';
import { CursorCell } from './cursor-cell';
import { hasLetterBetween, middleLetter } from './find-letters';
import { HeldSize } from './held-size';
import { paintGrid } from './paint';
import { FIRST_CARET, NO_ANNOTATIONS, NO_MARKS, type Annotations, type Caret, type Marks } from './scene';
import { CELL_PIXELS, cellAt, clamp, fittingCellPixels, MARGIN, RULER, scrollToShow, type Viewport } from './viewport';

const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** A grid that scrolls and zooms, redrawn at most once a frame. */
export class GridView {
  readonly root: HTMLElement;
  onZoom: (cellPixels: number) => void = () => {};
  readonly #canvas = element('canvas', { 'aria-hidden': 'true' });
  /** As large as the whole grid. It gives the scroller its range, and takes the mouse. */
  readonly surface = element('div');
  readonly cursorCell = new CursorCell();
  readonly #scroller = element('div', { class: 'sunken', tabindex: '-1' }, this.cursorCell.root, this.surface);
  /** What a fitted grid may fill. The style sheet keeps it steady while boxes come and go under the grid. */
  readonly #room = panel('grid-room');
  readonly #colours: () => Colours;
  readonly #held = new HeldSize();
  #cells: Cells = [];
  #size: Size = { rows: 1, columns: 1 };
  #extent = this.#size;
  #marks = NO_MARKS;
  #annotations = NO_ANNOTATIONS;
  #caret = FIRST_CARET;
  /** Not rounded, so that the small steps of a touchpad add up. */
  #zoom: number = CELL_PIXELS.least;
  #isFitted = true;
  /** A large grid opens readable and scrolls; only Fit shrinks it further. */
  #leastFitted: number = CELL_PIXELS.readable;
  #isFrameDue = false;

  constructor() {
    this.root = panel('grid-view', this.#room, this.#canvas, this.#scroller);
    this.#colours = watchColours(this.root, () => this.#redraw());
    for (const type of ['scroll', 'focusin', 'focusout']) this.#scroller.addEventListener(type, () => this.#redraw());
    this.#scroller.addEventListener('wheel', (event) => this.#zoomByWheel(event), { passive: false });
    const resizes = new ResizeObserver(() => this.#layOut());
    for (const box of [this.root, this.#room]) resizes.observe(box);
  }

  get extent(): Size {
    return this.#extent;
  }

  get caret(): Caret {
    return this.#caret;
  }

  /** Without a size from the word list, the letters alone give the grid its size. */
  show(cells: Cells, size: Size | null, annotations: Annotations): void {
    const extent = extentOf(cells, size ?? { rows: 1, columns: 1 });
    this.#annotations = annotations;
    if (extent.rows !== this.#extent.rows || extent.columns !== this.#extent.columns) {
      this.#isFitted = true;
      this.#leastFitted = CELL_PIXELS.readable;
      this.#held.release();
      this.#caret = FIRST_CARET;
      this.#scroller.scrollTo(0, 0);
    }
    this.#cells = cells;
    this.#size = size ?? extent;
    this.#extent = extent;
    this.#layOut();
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    for (const cell of [marks.cells.at(-1), marks.cells[0]]) if (cell) this.#scrollTo(cell);
    this.#redraw();
  }

  /** The caret is kept within the grid, and in view. */
  placeCaret({ cell, anchor = cell, direction = this.#caret.direction }: Pick<Caret, 'cell'> & Partial<Caret>): void {
    this.#caret = { cell: this.#inside(cell), anchor: this.#inside(anchor), direction };
    this.#scrollTo(this.#caret.cell);
    this.#redraw();
  }

  focusMiddle(): void {
    this.placeCaret({ cell: { row: this.#extent.rows >> 1, column: this.#extent.columns >> 1 } });
    this.cursorCell.focus();
  }

  cellUnder(event: MouseEvent): Cell {
    const { x, y } = this.#pointOf(event);
    return this.#inside(cellAt(this.#viewport(), x, y));
  }

  fit(): void {
    this.#isFitted = true;
    this.#leastFitted = CELL_PIXELS.least;
    this.#held.release();
    this.#layOut();
    this.revealLetters();
  }

  /** What lies under the anchor, a point in the viewport, stays there. */
  zoomTo(cellPixels: number, anchor: { x: number; y: number } = { x: RULER.left, y: RULER.top }): void {
    const before = this.#viewport();
    this.#isFitted = false;
    this.#zoom = clamp(cellPixels, CELL_PIXELS.least, CELL_PIXELS.most);
    this.#layOut();
    const growth = Math.round(this.#zoom) / before.cellPixels;
    const [x, y] = [anchor.x - RULER.left, anchor.y - RULER.top];
    this.#scroller.scrollTo((before.scrollLeft + x) * growth - x, (before.scrollTop + y) * growth - y);
  }

  /** The words of a large grid may lie far from the corner, and an empty view looks like no result. */
  revealLetters(): void {
    const viewport = this.#viewport();
    const { cellPixels, width, height } = viewport;
    if (hasLetterBetween(this.#cells, cellAt(viewport, RULER.left, RULER.top), cellAt(viewport, width, height))) return;
    const letter = middleLetter(this.#cells);
    if (!letter) return;
    this.#scroller.scrollTo(letter.column * cellPixels - width / 2, letter.row * cellPixels - height / 2);
    this.placeCaret({ cell: letter });
  }

  #viewport(): Viewport {
    const { scrollLeft, scrollTop, clientWidth: width, clientHeight: height } = this.#scroller;
    return { cellPixels: Math.round(this.#zoom), scrollLeft, scrollTop, width, height };
  }

  #pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomTo(this.#zoom * Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), this.#pointOf(event));
  }

  #inside({ row, column }: Cell): Cell {
    return { row: clamp(row, 0, this.#extent.rows - 1), column: clamp(column, 0, this.#extent.columns - 1) };
  }

  #scrollTo(cell: Cell): void {
    this.#scroller.scrollTo(scrollToShow(this.#viewport(), cell));
  }

  #layOut(): void {
    const fitting = fittingCellPixels(this.#extent, this.#room.clientWidth, this.#room.clientHeight);
    const held = this.#held.after(Math.round(this.#zoom));
    if (this.#isFitted) this.#zoom = clamp(held ?? fitting, this.#leastFitted, CELL_PIXELS.most);
    const cellPixels = Math.round(this.#zoom);
    this.surface.style.width = `${RULER.left + this.#extent.columns * cellPixels + MARGIN / 2}px`;
    this.surface.style.height = `${RULER.top + this.#extent.rows * cellPixels + MARGIN / 2}px`;
    this.root.style.setProperty('--grid-height', this.surface.style.height);
    this.onZoom(cellPixels);
    this.#redraw();
  }

  #redraw(): void {
    this.cursorCell.describe(this.#cells, this.#extent, this.#caret, this.#annotations);
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.#paint();
    });
  }

  #paint(): void {
    const viewport = this.#viewport();
    const pen = this.#canvas.getContext('2d', { alpha: false });
    if (!pen) return;
    this.#canvas.width = Math.round(viewport.width * devicePixelRatio);
    this.#canvas.height = Math.round(viewport.height * devicePixelRatio);
    this.#canvas.style.width = `${viewport.width}px`;
    this.#canvas.style.height = `${viewport.height}px`;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const scene = {
      cells: this.#cells,
      size: this.#size,
      extent: this.#extent,
      marks: this.#marks,
      annotations: this.#annotations,
      caret: this.#caret,
      hasFocus: this.cursorCell.hasFocus,
      colours: this.#colours(),
      font: getComputedStyle(this.root).fontFamily,
    };
    paintGrid(pen, viewport, scene);
  }
}
