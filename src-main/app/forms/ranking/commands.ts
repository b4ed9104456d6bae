import type { BrowserWindow } from 'electron';
import type { RankingCommand } from '../../../../src-shared/crozzle/ranking/view';
import type { RankingSession } from '../../../ranking/session';
import { chooseFilesToOpen, chooseFolder, type FileType } from '../../shell/file-dialogs';
import { send } from '../../shell/ipc';
import { saveCsv, saveFeedback, saveLog } from './saving';

/** A file that is added by itself is judged whatever its extension, so the dialog hides none. */
const ANY_ENTRY: FileType = { id: 'grid', filter: { name: 'Entries', extensions: ['*'] } };

export function chooseEntries(window: BrowserWindow): Promise<string | null> {
  return chooseFolder(window, 'Choose the Folder of Entries', 'entries');
}

export async function addSources(session: RankingSession, paths: readonly string[]): Promise<void> {
  if (paths.length > 0) await session.restart({ sources: [...session.state.sources, ...paths] });
}

async function changeFolder(window: BrowserWindow, session: RankingSession): Promise<void> {
  const folder = await chooseEntries(window);
  if (folder !== null) await session.restart({ sources: [folder] });
}

/** The menu and the form's buttons both come here. */
export const COMMANDS: Readonly<
  Record<RankingCommand, (window: BrowserWindow, session: RankingSession) => Promise<void> | void>
> = {
  'choose-folder': changeFolder,
  'add-files': async (window, session) => addSources(session, await chooseFilesToOpen(window, 'Add Files', ANY_ENTRY)),
  refresh: (_window, session) => session.restart(),
  'save-csv': saveCsv,
  'save-feedback': saveFeedback,
  'save-log': saveLog,
  'previous-entry': (window) => send(window, 'ranking:step', -1),
  'next-entry': (window) => send(window, 'ranking:step', 1),
};
