import type { BrowserWindow } from 'electron';
import type { LauncherView } from '../../../../src-shared/ipc';
import { leftBehind, onLeftBehindChanged } from '../../shell/backups/store';
import { onStandingsChanged, standings } from '../games/standings';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { openForm } from '../../shell/open-form';

function view(): LauncherView {
  return { standings: standings(), canRecover: leftBehind().length > 0 };
}

export function serveLauncher(window: BrowserWindow): void {
  answerRequests(window, 'launcher', {
    'launcher:view': view,
    'launcher:open': (program) => openForm(program),
  });
  acceptDrops(window, 'launcher', async (paths) => {
    if (paths.length > 0) await openForm('crozzle', paths);
  });
  const refresh = (): void => send(window, 'launcher:changed', view());
  window.on('closed', onStandingsChanged(refresh)).on('closed', onLeftBehindChanged(refresh));
}
