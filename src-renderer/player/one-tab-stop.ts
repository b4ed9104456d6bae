import { indexAfterKey } from '../controls/list-keys';

const SIDEWAYS: Readonly<Record<string, string>> = { ArrowLeft: 'ArrowUp', ArrowRight: 'ArrowDown' };

/** Makes many buttons one stop for Tab, with the arrow keys moving among them. Returns a way to move the stop. */
export function oneTabStop(group: HTMLElement, buttons: readonly HTMLElement[]): (button: HTMLElement) => void {
  let [stop] = buttons;
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;

  function moveStop(button: HTMLElement): void {
    if (stop) stop.tabIndex = -1;
    stop = button;
    stop.tabIndex = 0;
  }

  group.addEventListener('keydown', (event) => {
    const at = buttons.findIndex((button) => button === event.target);
    const next = buttons[indexAfterKey(SIDEWAYS[event.key] ?? event.key, at, buttons.length) ?? -1];
    if (!next) return;
    event.preventDefault();
    moveStop(next);
    next.focus();
  });
  return moveStop;
}
