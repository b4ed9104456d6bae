import { withAccessKey } from './access-keys';
import { element } from './element';

/** `&` marks the access key, as in Windows Forms. */
export function button(text: string, type: 'button' | 'submit' = 'button'): HTMLButtonElement {
  const made = element('button', { type });
  made.append(...withAccessKey(text, made));
  return made;
}

export function onClick(target: HTMLButtonElement, action: () => unknown): void {
  target.addEventListener('click', () => void action());
}
