// HTML's own accesskey also picks hidden controls and those behind a dialog, so keys could not be reused.
import { element, type Child } from './element';

/** Gives `control` the key that follows `&` in `text`, and returns the text with that letter underlined. */
export function withAccessKey(text: string, control: HTMLElement): Child[] {
  const [, before, key, after] = /^(.*?)&(\w)(.*)$/.exec(text) ?? [];
  if (key === undefined) return [text];
  control.setAttribute('aria-keyshortcuts', `Alt+${key.toUpperCase()}`);
  return [before ?? '', element('u', {}, key), after ?? ''];
}

function controlFor(key: string): HTMLElement | undefined {
  const scope = document.querySelector('dialog:modal') ?? document;
  return Array.from(scope.querySelectorAll<HTMLElement>('[aria-keyshortcuts]:not(:disabled)')).find(
    (control) => control.ariaKeyShortcuts === `Alt+${key}` && control.checkVisibility(),
  );
}

/** The capital letter or digit on a key, whatever it types: with Option held, macOS reports another character. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^\w$/.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
}

document.addEventListener('keydown', (event) => {
  if (!event.altKey || event.ctrlKey || event.metaKey) return;
  const control = controlFor(keyOf(event));
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  control.focus();
  if (control.matches('button, [type=radio], [type=checkbox]')) control.click();
});
