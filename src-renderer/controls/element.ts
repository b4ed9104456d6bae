export type Child = Node | string;

/** Strings become text nodes, so that users' text is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function panel(className: string, ...children: Child[]): HTMLDivElement {
  return element('div', { class: className }, ...children);
}

let lastId = 0;

export function uniqueId(): string {
  return `control-${++lastId}`;
}

/** Leaves unchanged text alone, or a live region would announce it again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
