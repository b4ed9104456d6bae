// The keys that need no Alt: a button's own, and the arrows, which move between buttons as in Windows Forms.
import { keyOf } from '../controls/access-keys';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The button shows the first of its keys. */
export function giveKeys(button: HTMLButtonElement, keys: readonly string[]): void {
  const [first] = keys;
  if (first === undefined) return;
  button.dataset.keys = keys.join(' ');
  button.dataset.keycap = first === 'Escape' ? 'Esc' : first;
  button.ariaDescription = `Key: ${first}`;
}

/** A text box needs the arrows along its line, and a table that is too tall for the window needs those that scroll. */
function needsArrow(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLInputElement) return key === 'ArrowLeft' || key === 'ArrowRight';
  return target instanceof Element && target.matches('.felt');
}

export function takeKeys(stage: HTMLElement): void {
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    if (document.querySelector('dialog:modal')) return;
    const buttons = Array.from(stage.querySelectorAll('button')).filter(
      (each) => !each.disabled && each.checkVisibility(),
    );
    const name = key.length === 1 ? keyOf(event) : key;
    const pressed = buttons.find(({ dataset }) => dataset.keys?.split(' ').includes(name));
    const step = needsArrow(target, key) ? undefined : STEPS[key];
    if (pressed) {
      event.preventDefault();
      pressed.focus();
      pressed.click();
    } else if (step !== undefined) {
      event.preventDefault();
      const at = buttons.findIndex((each) => each === target);
      buttons.at(at < 0 ? Math.min(0, step) : (at + step) % buttons.length)?.focus();
    }
  });
}
