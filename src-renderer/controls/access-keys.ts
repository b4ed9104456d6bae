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

document.addEventListener('keydown', (event) => {
  if (!event.altKey || event.ctrlKey || event.metaKey) return;
  // With Option held, macOS reports another character for the key.
  const letter = /^\w$/.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, '');
  const control = controlFor(letter);
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  control.focus();
  if (control.matches('button, [type=radio]')) control.click();
});
