import { CREATE_SECONDS } from '../../src-shared/crozzle/view';
import { button, onClick } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element, panel } from '../controls/element';
import { textBox } from '../controls/text-box';

const PRESETS = { '&10 s': 10, '&30 s': CREATE_SECONDS.offered, '&5 minutes': CREATE_SECONDS.contest };

/** Asks how long the creator may search. Returns the function that shows the dialog. */
export function createDialog(root: HTMLElement, start: (seconds: number) => unknown): () => void {
  const { root: field, input } = textBox({ label: 'S&econds' });
  const mistake = element('p', { class: 'mistake', role: 'alert' });
  const [submit, cancel] = [button('&Start', 'submit'), button('Cancel')];
  const presets = Object.entries(PRESETS).map(([label, seconds]) => {
    const preset = button(label);
    onClick(preset, () => (input.value = String(seconds)));
    return preset;
  });
  const advice = element('p', {}, 'How long may the search take? You can stop early and keep the best so far.');
  const box = dialog('Create a Crozzle', [advice, panel('row', field, ...presets), mistake], [submit, cancel]);
  root.append(box);
  input.value = String(CREATE_SECONDS.offered);

  onClick(cancel, () => box.close());
  box.addEventListener('submit', (event) => {
    const seconds = Number(input.value.replace(',', '.'));
    const { least, most } = CREATE_SECONDS;
    if (seconds >= least && seconds <= most) return void start(seconds);
    event.preventDefault();
    mistake.textContent = `Give a number of seconds from ${least} to ${most}.`;
    input.select();
  });

  return () => {
    mistake.textContent = '';
    box.showModal();
    input.select();
  };
}
