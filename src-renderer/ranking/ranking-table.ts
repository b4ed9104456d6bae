import { BY_RANK, sortingAfterClick, sortRows, type Column } from '../../src-shared/crozzle/ranking/sorting';
import type { Ranked } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';
import { button, onClick } from '../controls/button';
import { element, panel } from '../controls/element';
import { indexAfterKey } from '../controls/list-keys';

const HEADINGS: readonly (readonly [Column, string])[] = [
  ['rank', 'Ran&k'],
  ['file', '&Entry'],
  ['score', 'Score'],
  ['sameGrid', 'Same gr&id'],
  ['problem', 'First &problem'],
];

function createRow({ rank, file, score, sameGrid, problem }: Ranked): HTMLTableRowElement {
  return element(
    'tr',
    { 'aria-selected': 'false', tabindex: '-1' },
    element('td', { class: 'rank' }, String(rank)),
    element('th', { scope: 'row' }, escapeControls(file)),
    element('td', { class: 'score' }, String(score)),
    element('td', { class: 'same-grid' }, sameGrid === null ? '' : `Group ${sameGrid}`),
    problem ? element('td', { class: 'invalid' }, `${problem.text} (${problem.code})`) : element('td'),
  );
}

/** A details list: its headings sort it, and one row is selected, which Tab reaches and the arrow keys move. */
export class RankingTable {
  readonly root: HTMLElement;
  /** Hears the row's index among those given, however they are sorted. */
  onOpen: (index: number) => void = () => {};
  onPastEnd: (by: -1 | 1) => void = () => {};
  onSelect: (row: Ranked | undefined) => void = () => {};
  readonly #body = element('tbody');
  readonly #headings = new Map(HEADINGS.map(([column, text]) => [column, this.#createHeading(column, text)]));
  #rows: readonly Ranked[] = [];
  #shown: readonly Ranked[] = [];
  #sorting = BY_RANK;
  #selected = 0;
  /** The selection stays with the entry that the user chose, wherever a new order puts it. */
  #chosenFile: string | undefined;
  #hasOpened = false;

  constructor() {
    const head = element('thead', {}, element('tr', {}, ...this.#headings.values()));
    this.root = panel('sunken ranking', element('table', { role: 'grid', 'aria-label': 'Entries' }, head, this.#body));
    this.#body.addEventListener('focusin', ({ target }) => {
      if (!(target instanceof HTMLTableRowElement)) return;
      this.#select(target.sectionRowIndex);
      this.#chosenFile = this.#shown[this.#selected]?.file;
    });
    this.#body.addEventListener('dblclick', () => this.openSelected());
    this.#body.addEventListener('keydown', (event) => this.#onKey(event));
  }

  setRows(rows: readonly Ranked[]): void {
    this.#rows = rows;
    this.#render();
  }

  openSelected(): void {
    const row = this.#shown[this.#selected];
    if (!row) return;
    this.#hasOpened = true;
    this.#chosenFile = row.file;
    this.onOpen(this.#rows.indexOf(row));
  }

  /** Opens the row above or below the selected one. The first step opens that row itself, so that none is missed. */
  step(by: -1 | 1): void {
    const index = this.#selected + (this.#hasOpened ? by : 0);
    const row = this.#body.rows[index];
    if (!row) return this.onPastEnd(by);
    if (this.#body.contains(document.activeElement)) row.focus({ preventScroll: true });
    this.#select(index);
    row.scrollIntoView({ block: 'nearest' });
    this.openSelected();
  }

  #createHeading(column: Column, text: string): HTMLElement {
    const sort = button(text);
    onClick(sort, () => {
      this.#sorting = sortingAfterClick(this.#sorting, column);
      this.#render();
      this.root.scrollTop = 0;
    });
    return element('th', { scope: 'col', class: column }, sort);
  }

  #render(): void {
    const order = this.#sorting.descending ? 'descending' : 'ascending';
    for (const [column, heading] of this.#headings) heading.ariaSort = column === this.#sorting.column ? order : null;

    const hadFocus = this.#body.contains(document.activeElement);
    this.#shown = sortRows(this.#rows, this.#sorting);
    const rows = new DocumentFragment();
    for (const row of this.#shown) rows.append(createRow(row));
    this.#body.replaceChildren(rows);
    const chosen = this.#shown.findIndex(({ file }) => file === this.#chosenFile);
    if (chosen < 0 && this.#shown.length > 0) this.#hasOpened = false;
    this.#select(Math.max(chosen, 0));
    if (hadFocus) this.#body.rows[this.#selected]?.focus();
  }

  #select(index: number): void {
    const [before, after] = [this.#body.rows[this.#selected], this.#body.rows[index]];
    if (before) Object.assign(before, { ariaSelected: 'false', tabIndex: -1 });
    if (after) Object.assign(after, { ariaSelected: 'true', tabIndex: 0 });
    this.#selected = index;
    this.onSelect(this.#shown[index]);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat) this.openSelected();
    const index = indexAfterKey(event.key, this.#selected, this.#shown.length);
    if (index === undefined) return;
    event.preventDefault();
    this.#body.rows[index]?.focus({ preventScroll: true });
    this.#body.rows[index]?.scrollIntoView({ block: 'nearest' });
  }
}
