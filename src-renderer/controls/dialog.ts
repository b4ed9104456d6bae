import { element, panel, uniqueId, type Child } from './element';

/** A modal dialog inside the form. Escape closes it, and so does its submit button. */
export function dialog(title: string, body: Child[], buttons: HTMLElement[]): HTMLDialogElement {
  const caption = element('h2', { id: uniqueId(), class: 'caption' }, title);
  const form = element(
    'form',
    { method: 'dialog', novalidate: '' },
    panel('dialog-body', ...body),
    panel('dialog-buttons', ...buttons),
  );
  const box = element('dialog', { 'aria-labelledby': caption.id }, caption, form);
  // A click beside the dialog falls on its backdrop, and would take the focus from its button or text box.
  box.addEventListener('mousedown', (event) => event.target === box && event.preventDefault());
  return box;
}
