import { letterAt } from '../../../src-shared/crozzle/editing/cells';
import { contains, regionBetween, touches } from '../../../src-shared/crozzle/editing/region';
import { BLANK, type Cells, type Size } from '../../../src-shared/crozzle/puzzle';
import { excerpt } from '../../../src-shared/crozzle/text';
import { element, setText } from '../../controls/element';
import { selectionOf, type Annotations, type Caret } from './scene';

function describeCell(cells: Cells, caret: Caret, { words, flawed, locked }: Annotations): string {
  const here = regionBetween(caret.cell, caret.cell);
  const letter = letterAt(cells, caret.cell);
  const { first, last } = selectionOf(caret);
  const [rows, columns] = [last.row - first.row + 1, last.column - first.column + 1];
  const inLine = words.filter(({ row, column }) => row === caret.cell.row || column === caret.cell.column);
  return [
    `Row ${caret.cell.row + 1}, column ${caret.cell.column + 1}`,
    letter === BLANK ? 'empty' : letter,
    ...inLine.filter((word) => touches(here, word)).map(({ text, direction }) => `${excerpt(text)} ${direction}`),
    locked.some((cell) => contains(here, cell)) && 'locked',
    flawed.some((cell) => contains(here, cell)) && 'has a problem',
    rows * columns > 1 ? `${rows} by ${columns} selected` : `typing ${caret.direction}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Stands in for the canvas before a screen reader: a grid of which only the cursor's cell exists. */
export class CursorCell {
  readonly root: HTMLElement;
  readonly #row: HTMLElement;
  readonly cell = element('div', { role: 'gridcell', tabindex: '0' });

  constructor() {
    this.#row = element('div', { role: 'row' }, this.cell);
    this.root = element('div', { role: 'grid', class: 'screen-reader-only', 'aria-label': 'Grid' }, this.#row);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.cell;
  }

  focus(): void {
    this.cell.focus({ preventScroll: true });
  }

  describe(cells: Cells, extent: Size, caret: Caret, annotations: Annotations): void {
    const { row, column } = caret.cell;
    this.root.ariaRowCount = String(extent.rows);
    this.root.ariaColCount = String(extent.columns);
    this.#row.ariaRowIndex = String(row + 1);
    this.cell.ariaColIndex = String(column + 1);
    this.cell.ariaLive = this.hasFocus ? 'polite' : 'off';
    setText(this.cell, describeCell(cells, caret, annotations));
  }
}
