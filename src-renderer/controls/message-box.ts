import { button, onClick } from './button';
import { dialog } from './dialog';
import { element, panel, uniqueId } from './element';

/** Resolves to the button that was pressed, or null after Escape. */
function show(
  title: string,
  text: string,
  buttons: HTMLButtonElement[],
  spoken = '',
): Promise<HTMLButtonElement | null> {
  const lines = panel('message', ...text.split('\n').map((line) => element('p', {}, line)));
  if (spoken) lines.prepend(element('span', { class: 'screen-reader-only' }, spoken));
  lines.id = uniqueId();
  const box = dialog(title, [lines], buttons);
  box.classList.add('message-box');
  box.setAttribute('role', 'alertdialog');
  box.setAttribute('aria-describedby', lines.id);
  document.body.append(box);
  box.showModal();

  return new Promise((resolve) => {
    const answer = (pressed: HTMLButtonElement | null): void => {
      box.close();
      box.remove();
      resolve(pressed);
    };
    for (const choice of buttons) onClick(choice, () => answer(choice));
    box.addEventListener('close', () => answer(null));
  });
}

/**
 * A modal message with an OK button. Resolves when it has been dismissed.
 * The box silences the form's announcements, so a screen reader says `spoken` before the text.
 */
export async function messageBox(title: string, text: string, spoken = ''): Promise<void> {
  await show(title, text, [button('OK')], spoken);
}

/** A modal question. No has the focus, and Escape means No, since Yes gives something up. */
export async function askYesNo(title: string, question: string): Promise<boolean> {
  const [yes, no] = [button('&Yes'), button('&No')];
  no.autofocus = true;
  return (await show(title, question, [yes, no])) === yes;
}
