import { element, uniqueId } from './element';
import { indexAfterKey } from './list-keys';

export interface ListItem {
  readonly text: string;
  /** A class for the stylesheet, which gives each kind its own mark. */
  readonly kind?: string;
  /** What the mark says, for screen readers. */
  readonly description?: string;
}

/** A list with one selection, which follows the mouse and the arrow keys. */
export class ListBox {
  readonly root: HTMLElement;
  onSelect: (index: number) => void = () => {};
  /** A row was clicked, or Enter was pressed on it. */
  onActivate: (index: number) => void = () => {};
  /** The row under the pointer, or -1 once there is none. */
  onHover: (index: number) => void = () => {};
  #items: readonly ListItem[] = [];
  #selected = -1;

  constructor(name: string) {
    this.root = element('div', { class: 'list-box', role: 'listbox', tabindex: '0', 'aria-label': name });
    this.root.addEventListener('click', ({ target }) => {
      const index = this.#indexOf(target);
      this.#choose(index);
      if (index >= 0) this.onActivate(index);
    });
    this.root.addEventListener('mouseover', ({ target }) => this.onHover(this.#indexOf(target)));
    this.root.addEventListener('mouseleave', () => this.onHover(-1));
    this.root.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && this.#selected >= 0) this.onActivate(this.#selected);
      const index = indexAfterKey(event.key, this.#selected, this.#items.length);
      if (index === undefined) return;
      event.preventDefault();
      this.#choose(index);
    });
  }

  /** Touches only the rows that differ, since the creator changes a long list many times a second. */
  setItems(items: readonly ListItem[]): void {
    const rows = Array.from(this.root.children);
    for (const row of rows.slice(items.length)) row.remove();
    items.forEach((item, index) => {
      const old = this.#items[index];
      if (old?.text === item.text && old.kind === item.kind) return;
      const row = rows[index] ?? this.root.appendChild(element('div', { role: 'option', id: uniqueId() }));
      row.textContent = item.text;
      row.className = item.kind ?? '';
      row.ariaDescription = item.description ?? null;
    });
    this.#items = items;
  }

  clearSelection(): void {
    this.root.children[this.#selected]?.removeAttribute('aria-selected');
    this.root.removeAttribute('aria-activedescendant');
    this.#selected = -1;
  }

  #indexOf(target: EventTarget | null): number {
    return Array.from(this.root.children).findIndex((row) => row === target);
  }

  #choose(index: number): void {
    const row = this.root.children[index];
    if (!row) return;
    this.clearSelection();
    this.#selected = index;
    row.ariaSelected = 'true';
    this.root.setAttribute('aria-activedescendant', row.id);
    row.scrollIntoView({ block: 'nearest' });
    this.onSelect(index);
  }
}
