import type { Board } from '../../src-shared/crozzle/playing/board';
import { onClick } from '../controls/button';
import { element } from '../controls/element';
import { oneTabStop } from './one-tab-stop';

const ON_EVERY_KEYBOARD = /[A-Z0-9]/;

/** A button for each of the puzzle's letters that a keyboard may lack. Hidden if there is none. */
export function createLetterKeys({ lettersInUse }: Board, press: (letter: string) => void): HTMLElement {
  const letters = [...lettersInUse].filter((letter) => !ON_EVERY_KEYBOARD.test(letter));
  const buttons = letters.sort(new Intl.Collator().compare).map((letter) => {
    const button = element('button', { type: 'button' }, letter);
    onClick(button, () => press(letter));
    return button;
  });
  const attributes = { class: 'letter-keys', role: 'toolbar', 'aria-label': 'Letters', translate: 'no' };
  const keys = element('div', attributes, ...buttons);
  keys.hidden = buttons.length === 0;
  oneTabStop(keys, buttons);
  return keys;
}
