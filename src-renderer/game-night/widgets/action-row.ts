import { button, onClick } from '../../controls/button';
import { panel, type Child } from '../../controls/element';
import { giveKeys } from '../keys';
import type { Commands } from '../screens/screen';

/** Any of the `keys` presses it, with no Alt. */
export function actionButton(text: string, action: () => unknown, ...keys: string[]): HTMLButtonElement {
  const made = button(text);
  onClick(made, action);
  giveKeys(made, keys);
  return made;
}

export function backButton(text: string, play: Commands['play']): HTMLButtonElement {
  return actionButton(text, () => play({ type: 'back' }), 'Escape');
}

/** The buttons under the table. */
export function actionRow(...children: Child[]): HTMLElement {
  return panel('row actions', ...children);
}
