import { BLANK, type Cell, type Cells, type Size } from '../../../src-shared/crozzle/puzzle';
import { element, setText } from '../../controls/element';

/** Stands in for the canvas before a screen reader: a grid of which only the cursor's cell exists. */
export class CursorCell {
  readonly root: HTMLElement;
  readonly #row: HTMLElement;
  readonly #cell = element('div', { role: 'gridcell', tabindex: '0' });

  constructor() {
    this.#row = element('div', { role: 'row' }, this.#cell);
    this.root = element('div', { role: 'grid', class: 'screen-reader-only', 'aria-label': 'Grid' }, this.#row);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#cell;
  }

  focus(): void {
    this.#cell.focus({ preventScroll: true });
  }

  describe(cells: Cells, extent: Size, { row, column }: Cell): void {
    const letter = cells[row]?.[column] ?? BLANK;
    this.root.ariaRowCount = String(extent.rows);
    this.root.ariaColCount = String(extent.columns);
    this.#row.ariaRowIndex = String(row + 1);
    this.#cell.ariaColIndex = String(column + 1);
    this.#cell.ariaLive = this.hasFocus ? 'polite' : 'off';
    setText(this.#cell, `Row ${row + 1}, column ${column + 1}, ${letter === BLANK ? 'empty' : letter}`);
  }
}
