import { element, uniqueId } from './element';

export interface ListItem {
  readonly text: string;
  /** A class for the stylesheet, which gives each kind its own mark. */
  readonly kind?: string;
  /** What the mark says, for screen readers. */
  readonly description?: string;
}

const PAGE = 10;

/** A list with one selection, which follows the mouse and the arrow keys. */
export class ListBox {
  readonly root: HTMLElement;
  onSelect: (index: number) => void = () => {};
  #items: readonly ListItem[] = [];
  #selected = -1;

  constructor(name: string) {
    this.root = element('div', { class: 'list-box', role: 'listbox', tabindex: '0', 'aria-label': name });
    this.root.addEventListener('click', ({ target }) => {
      this.#choose(Array.from(this.root.children).findIndex((row) => row === target));
    });
    this.root.addEventListener('keydown', (event) => {
      const index = this.#indexAfter(event.key);
      if (index === undefined) return;
      event.preventDefault();
      this.#choose(Math.max(0, Math.min(this.#items.length - 1, index)));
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

  #indexAfter(key: string): number | undefined {
    const at = this.#selected;
    const moves: Record<string, number> = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      PageUp: at - PAGE,
      PageDown: at + PAGE,
      Home: 0,
      End: Infinity,
    };
    return moves[key];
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
