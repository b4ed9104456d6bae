import type { BrowserWindow } from 'electron';
import { plural } from '../../../../src-shared/crozzle/text';
import { assertSafeDestination } from '../../../files/destination';
import { FileError } from '../../../files/file-error';
import { nameOf } from '../../../files/file-name';
import { writeAtomically } from '../../../files/write-atomically';
import { csvOf } from '../../../ranking/csv';
import { isCsvOrLog } from '../../../ranking/file-openings';
import { prepareFeedbackFolder, writeFeedback } from '../../../ranking/feedback-folder';
import { logOf } from '../../../ranking/log';
import type { RankingSession, SessionState } from '../../../ranking/session';
import { chooseFileToSave, chooseFolder, type FileType } from '../../shell/file-dialogs';
import { send } from '../../shell/ipc';
import { warn } from '../../shell/message-boxes';
import { LOG } from '../crozzle/file-types';
import { canSave, folderNameOf } from './view';

const CSV: FileType = { id: 'ranking', filter: { name: 'CSV', extensions: ['csv'] } };

export async function saveCsv(window: BrowserWindow, { state }: RankingSession): Promise<void> {
  if (!canSave(state)) return;
  const path = await chooseFileToSave(window, 'Save CSV', CSV, `${folderNameOf(state)} ranking.csv`);
  if (path !== null) await report(window, () => saveBesideInputs(state, path, csvOf(state.rows)));
}

export async function saveLog(window: BrowserWindow, { state }: RankingSession): Promise<void> {
  if (!canSave(state)) return;
  const path = await chooseFileToSave(window, 'Save Log', LOG, `${folderNameOf(state)} ranking.log`);
  const log = logOf(state.terms ?? { listPath: null, rulesPath: null }, state.rows);
  if (path !== null) await report(window, () => saveBesideInputs(state, path, log));
}

export async function saveFeedback(window: BrowserWindow, { state }: RankingSession): Promise<void> {
  if (!canSave(state)) return;
  const folder = await chooseFolder(window, 'Choose a Folder for the Feedback Pages', 'feedback');
  if (folder === null) return;
  const { rows } = state;
  await report(window, async () => {
    await prepareFeedbackFolder(folder);
    await writeFeedback(folder, rows, (done) =>
      send(window, 'ranking:saved', `Writing page ${done} of ${rows.length}…`),
    );
    return `Saved ${plural(rows.length, 'feedback page')} in ${nameOf(folder)}`;
  });
}

async function saveBesideInputs(
  { terms, found }: SessionState,
  path: string,
  text: Generator<string>,
): Promise<string> {
  const entries = (await isCsvOrLog(path)) ? [] : (found?.entries.map((entry) => entry.path) ?? []);
  await assertSafeDestination(path, [terms?.listPath ?? [], terms?.rulesPath ?? [], entries].flat());
  await writeAtomically(path, text);
  return `Saved ${nameOf(path)}`;
}

/** Tells the user how a save went. */
async function report(window: BrowserWindow, save: () => Promise<string>): Promise<void> {
  try {
    send(window, 'ranking:saved', await save());
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    send(window, 'ranking:saved', '');
    await warn(window, 'The ranking could not be saved.', error.message);
  }
}
