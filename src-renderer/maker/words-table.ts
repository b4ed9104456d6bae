// The table of words and clues. It shows the rows that it is given, and tells what the user does in them.
import { WORD_COUNT } from '../../src-shared/crozzle/importing/entries';
import { BLANK_ROW, isFilled, type DraftRow } from '../../src-shared/crozzle/puzzle-draft/draft';
import type { Missing } from '../../src-shared/crozzle/puzzle-draft/wording';
import { element, setText, uniqueId, type Child } from '../controls/element';

export interface Place {
  readonly row: number;
  readonly column: keyof DraftRow;
}

interface RowControls extends Readonly<Record<keyof DraftRow, HTMLInputElement | HTMLTextAreaElement>> {
  readonly root: HTMLElement;
  readonly remove: HTMLButtonElement;
  readonly note: HTMLElement;
}

const COLUMNS = ['text', 'clue'] as const;

function part(role: string, ...children: Child[]): HTMLElement {
  return element('div', { role }, ...children);
}

function createRow(number: number): RowControls {
  const note = element('p', { id: uniqueId(), class: 'note' });
  const text = element('input', { type: 'text', 'aria-label': `Word ${number}`, 'aria-describedby': note.id });
  const clue = element('textarea', { rows: '1', 'aria-label': `Clue ${number}` });
  // The keyboard has Delete Row, and is spared a third stop in each row.
  const remove = element('button', { type: 'button', tabindex: '-1', 'aria-label': `Delete row ${number}` }, '×');
  remove.title = 'Delete row';
  const cells = [text, clue, remove, note].map((control) => part('cell', control));
  return { root: part('row', part('rowheader', String(number)), ...cells), text, clue, remove, note };
}

/** Not a `table` element, whose rows could not be left out of the layout while they are out of sight. */
export class WordsTable {
  readonly root: HTMLElement;
  onRemove: (row: number) => void = () => {};
  /** When the focus leaves a word that has changed, but not for another window. */
  onWordTyped: (row: number) => void = () => {};
  readonly #body = part('rowgroup');
  readonly #rows: RowControls[] = [];

  constructor() {
    const unseen = (text: string): HTMLElement => element('span', { class: 'screen-reader-only' }, text);
    const headings = [unseen('Row'), 'Word', 'Clue (optional)', unseen('Delete'), unseen('Problem')];
    const head = part('row', ...headings.map((heading) => part('columnheader', heading)));
    this.root = element('div', { role: 'table', class: 'sunken words-table', 'aria-label': 'Words and clues' });
    this.root.append(head, this.#body);
    this.root.addEventListener('click', ({ target }) => {
      if (target === this.root) this.focus({ row: Infinity, column: 'text' });
    });
    this.root.addEventListener('focus', () => this.focus({ row: Infinity, column: 'text' }));
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  /** The box that has the focus. */
  get place(): Place | null {
    for (const column of COLUMNS) {
      const row = this.#rows.findIndex((controls) => controls[column] === document.activeElement);
      if (row >= 0) return { row, column };
    }
    return null;
  }

  boxAt({ row, column }: Place): HTMLInputElement | HTMLTextAreaElement {
    return this.#rows[Math.max(0, Math.min(row, this.#rows.length - 1))]![column];
  }

  focus(place: Place): void {
    this.boxAt(place).focus();
  }

  /** Ends with a blank row to type in. Only what differs is touched, since every key comes here. */
  show(rows: readonly DraftRow[], missing: readonly Missing[]): void {
    const last = rows.at(-1);
    const needsBlank = (last === undefined || isFilled(last)) && rows.length < WORD_COUNT.most;
    const count = rows.length + Number(needsBlank);
    for (const { root } of this.#rows.splice(count)) root.remove();
    while (this.#rows.length < count) this.#addRow();
    const notes = new Map(missing.map((each) => [each.row, each]));
    this.#rows.forEach((controls, at) => {
      const [row = BLANK_ROW, note] = [rows[at], notes.get(at)];
      for (const column of COLUMNS) if (controls[column].value !== row[column]) controls[column].value = row[column];
      controls.remove.hidden = at === rows.length;
      if (controls.note.textContent === (note?.message ?? '')) return;
      setText(controls.note, note?.message ?? '');
      controls.root.className = note?.kind ?? '';
      controls.text.ariaInvalid = note?.kind === 'fault' ? 'true' : null;
    });
  }

  #addRow(): void {
    const at = this.#rows.length;
    const controls = createRow(at + 1);
    controls.remove.addEventListener('click', () => this.onRemove(at));
    // Not `change`, which is spent when the user looks at another window in the middle of a word.
    let isTypedIn = false;
    controls.text.addEventListener('input', () => (isTypedIn = true));
    controls.text.addEventListener('blur', () => {
      if (!isTypedIn || document.activeElement === controls.text) return;
      isTypedIn = false;
      this.onWordTyped(at);
    });
    this.#rows.push(controls);
    this.#body.append(controls.root);
  }
}
