import { button, onClick } from '../../controls/button';
import { panel, type Child } from '../../controls/element';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function actionButton(text: string, action: () => unknown): HTMLButtonElement {
  const made = button(text);
  onClick(made, action);
  return made;
}

/** The buttons under the table. The arrow keys move along them, as in Windows Forms. */
export function actionRow(...children: Child[]): HTMLElement {
  const row = panel('row actions', ...children);
  row.addEventListener('keydown', ({ key, target }) => {
    const step = STEPS[key];
    if (step === undefined || !(target instanceof HTMLButtonElement)) return;
    const buttons = Array.from(row.querySelectorAll('button'));
    buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  });
  return row;
}
