import type { LauncherView, Payload } from '../../src-shared/ipc';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { guardInput } from '../controls/input-guard';
import { addSolvingStrip, initializeComponent } from './form.designer';

const controls = initializeComponent(document.body);
const solving = addSolvingStrip(document.body);

function noteOn(program: Payload<'launcher:open'>, { standings, canRecover }: LauncherView): string {
  if (program === 'crozzle' || program === 'maker')
    return canRecover.includes(program) ? 'Unsaved work can be recovered' : '';
  const where = standings[program];
  return where === undefined ? '' : `Resume – ${where}`;
}

function render(view: LauncherView): void {
  for (const [program, { standing }] of controls) setText(standing, noteOn(program, view));
  solving.strip.hidden = view.solving === null;
  setText(solving.standing, view.solving ?? '');
}

for (const [program, { button }] of controls) onClick(button, () => main.request('launcher:open', program));
onClick(solving.button, () => main.request('launcher:resume-solving'));
controls.get('crozzle')?.button.focus();
acceptDroppedFiles();
// A double click on a game's Close button may end on the launcher beneath it.
guardInput();
main.on('launcher:changed', render);
render(await main.request('launcher:view'));
