import { plural } from '../../src-shared/crozzle/text';
import { CREATE_SECONDS } from '../../src-shared/crozzle/view';
import type { Payload } from '../../src-shared/ipc';
import { button, onClick } from '../controls/button';
import { dialog } from '../controls/dialog';
import { element, panel } from '../controls/element';
import { groupBox } from '../controls/group-box';
import { labelFor } from '../controls/label';
import { textBox } from '../controls/text-box';

type Order = Payload<'crozzle:create'>;

export interface GridState {
  readonly hasLetters: boolean;
  readonly lockCount: number;
}

const PRESETS = { '&10 s': 10, '&30 s': CREATE_SECONDS.offered, '&5 minutes': CREATE_SECONDS.contest };

interface ModeChoice {
  readonly root: HTMLElement;
  offer(state: GridState): void;
  chosen(): Order['mode'];
}

function modeChoice(): ModeChoice {
  const radio = (): HTMLInputElement => element('input', { type: 'radio', name: 'mode' });
  const [fresh, complete, improve] = [radio(), radio(), radio()];
  const locks = element('p', { class: 'muted' });
  const root = groupBox(
    'What to create',
    'modes',
    panel('row', fresh, labelFor(fresh, '&New crozzle')),
    panel('row', complete, labelFor(complete, '&Complete around the locked words')),
    panel('row', improve, labelFor(improve, '&Improve this crozzle')),
    locks,
  );
  return {
    root,
    offer({ hasLetters, lockCount }) {
      complete.disabled = lockCount === 0;
      improve.disabled = !hasLetters;
      (lockCount > 0 ? complete : fresh).checked = true;
      locks.textContent =
        lockCount > 0
          ? `Complete and Improve keep the ${plural(lockCount, 'locked word')} in place.`
          : 'To keep words in place, lock them first in the Edit menu.';
    },
    chosen: () => (complete.checked ? 'complete' : improve.checked ? 'improve' : 'new'),
  };
}

/** Asks what the creator should do, and for how long. Returns the function that shows the dialog. */
export function createDialog(root: HTMLElement, start: (order: Order) => unknown): (state: GridState) => void {
  const mode = modeChoice();
  const { root: field, input } = textBox({ label: 'S&econds' });
  const mistake = element('p', { class: 'mistake', role: 'alert' });
  const [submit, cancel] = [button('&Start', 'submit'), button('Cancel')];
  const presets = Object.entries(PRESETS).map(([label, seconds]) => {
    const preset = button(label);
    onClick(preset, () => (input.value = String(seconds)));
    return preset;
  });
  const advice = element('p', {}, 'How long may the search take? You can stop early and keep the best so far.');
  const box = dialog(
    'Create a Crozzle',
    [mode.root, advice, panel('row', field, ...presets), mistake],
    [submit, cancel],
  );
  root.append(box);
  input.value = String(CREATE_SECONDS.offered);

  onClick(cancel, () => box.close());
  box.addEventListener('submit', (event) => {
    const seconds = Number(input.value.replace(',', '.'));
    const { least, most } = CREATE_SECONDS;
    if (seconds >= least && seconds <= most) return void start({ seconds, mode: mode.chosen() });
    event.preventDefault();
    mistake.textContent = `Give a number of seconds from ${least} to ${most}.`;
    input.select();
  });

  return (state) => {
    mode.offer(state);
    mistake.textContent = '';
    box.showModal();
    input.select();
  };
}
