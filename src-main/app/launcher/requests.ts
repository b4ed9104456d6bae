import type { BrowserWindow } from 'electron';
import { onStandingsChanged, standings } from '../games/standings';
import { acceptDrops, answerRequests, send } from '../ipc';
import { openForm } from '../open-form';

export function serveLauncher(window: BrowserWindow): void {
  answerRequests(window, 'launcher', {
    'launcher:view': () => ({ standings: standings() }),
    'launcher:open': (program) => openForm(program),
  });
  acceptDrops(window, 'launcher', async (paths) => {
    if (paths.length > 0) await openForm('crozzle', paths);
  });
  const stopListening = onStandingsChanged(() => send(window, 'launcher:changed', { standings: standings() }));
  window.on('closed', stopListening);
}
