import type { BrowserWindow } from 'electron';
import type { LauncherView } from '../../../../src-shared/ipc';
import { leftBehind, onLeftBehindChanged } from '../../shell/backups/store';
import { onStandingsChanged, standings } from '../games/standings';
import { solvingStanding } from '../solve/standing';
import { onAttemptsSaved } from '../solve/store';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { openForm } from '../../shell/open-form';

function view(): LauncherView {
  const canRecover = leftBehind().map(({ work }) => (work.form === 'maker' ? 'maker' : 'crozzle'));
  return { standings: standings(), canRecover, solving: solvingStanding() };
}

export function serveLauncher(window: BrowserWindow): void {
  answerRequests(window, 'launcher', {
    'launcher:view': view,
    'launcher:resume-solving': () => openForm('solve'),
    'launcher:open': (program) => openForm(program),
  });
  acceptDrops(window, 'launcher', async (paths) => {
    if (paths.length > 0) await openForm('crozzle', paths);
  });
  const refresh = (): void => send(window, 'launcher:changed', view());
  for (const listen of [onStandingsChanged, onLeftBehindChanged, onAttemptsSaved]) window.on('closed', listen(refresh));
}
