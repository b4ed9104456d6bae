import type { BrowserWindow } from 'electron';
import type { RankingCommand } from '../../../../src-shared/crozzle/ranking/view';
import { assertSafeDestination } from '../../../files/destination';
import { FileError } from '../../../files/file-error';
import { writeAtomically } from '../../../files/write-atomically';
import { rankingToCsv } from '../../../ranking/csv';
import type { RankingSession } from '../../../ranking/session';
import { CROZZLE } from '../crozzle/file-types';
import { chooseFilesToOpen, chooseFileToSave, chooseFolder, type FileType } from '../../shell/file-dialogs';
import { warn } from '../../shell/message-boxes';
import { folderNameOf } from './view';

const RANKING: FileType = { id: 'ranking', filter: { name: 'CSV', extensions: ['csv'] } };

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

async function saveCsv(window: BrowserWindow, session: RankingSession): Promise<void> {
  const { state } = session;
  const { rows, progress, terms, found } = state;
  if (progress !== null || rows.length === 0) return;
  const path = await chooseFileToSave(window, 'Save CSV', RANKING, `${folderNameOf(state)} ranking.csv`);
  if (path === null) return;
  const inputs = [terms?.listPath ?? [], found?.entries.map((entry) => entry.path) ?? []].flat();
  try {
    await assertSafeDestination(path, inputs);
    await writeAtomically(path, rankingToCsv(rows));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    await warn(window, 'The ranking could not be saved.', error.message);
  }
}

/** The menu and the form's buttons both come here. */
export const COMMANDS: Readonly<
  Record<RankingCommand, (window: BrowserWindow, session: RankingSession) => Promise<void>>
> = {
  'choose-folder': changeFolder,
  'add-files': async (window, session) => addSources(session, await chooseFilesToOpen(window, 'Add Files', CROZZLE)),
  refresh: (_window, session) => session.restart(),
  'save-csv': saveCsv,
};
