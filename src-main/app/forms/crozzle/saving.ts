import { basename } from 'node:path';
import { textToSave } from '../../../../src-shared/crozzle/document';
import { digestOf, hasChangedOnDisk, isMissing } from '../../../files/disk-changes';
import { nameOf, stemOf } from '../../../files/file-name';
import { isSameFile } from '../../../files/same-file';
import { hasRawBytes } from '../../../files/system-path';
import { writeAtomically } from '../../../files/write-atomically';
import { chooseFileToSave } from '../../shell/file-dialogs';
import { isAsset } from '../../shell/locations';
import { askToOverwrite, askToSave, warn } from '../../shell/message-boxes';
import { CROZZLE, LOG } from './file-types';
import { noteRecent } from './recent-store';
import type { Workspace } from './workspace';

/** Writes anywhere but over one of the `inputs`, and tells the user how it went. */
export async function writeBeside(
  workspace: Workspace,
  path: string,
  data: string | Uint8Array,
  inputs: (string | null)[],
): Promise<boolean> {
  const name = nameOf(path);
  for (const input of inputs) {
    if (input === null || !(await isSameFile(input, path))) continue;
    await warn(workspace.window, `${name} is open, and saving there would destroy it.`, 'Choose another name.');
    return false;
  }
  const saved = await workspace.tryFiles('The file could not be saved.', () => writeAtomically(path, data));
  if (saved === null) return false;
  workspace.update({ status: `Saved ${name}` });
  return true;
}

async function writeGridTo(workspace: Workspace, path: string): Promise<boolean> {
  const { document, listPath } = workspace.state;
  const text = textToSave(document);
  if (!(await writeBeside(workspace, path, text, [listPath]))) return false;
  workspace.update({ savedDocument: document, gridPath: path, gridDigest: digestOf(text) });
  await noteRecent(workspace.state);
  return true;
}

export async function saveGridAs(workspace: Workspace): Promise<boolean> {
  const { gridPath, listPath } = workspace.state;
  const name = gridPath === null ? `${stemOf(listPath)} created.txt` : basename(gridPath);
  const path = await chooseFileToSave(workspace.window, 'Save Crozzle As', CROZZLE, name);
  return path !== null && writeGridTo(workspace, path);
}

async function saveOverChanges(workspace: Workspace, path: string): Promise<boolean> {
  const answer = await askToOverwrite(workspace.window, nameOf(path));
  if (answer === 'Save As…') return saveGridAs(workspace);
  return answer === 'Overwrite' && writeGridTo(workspace, path);
}

export async function saveGrid(workspace: Workspace): Promise<boolean> {
  const { gridPath, gridDigest } = workspace.state;
  // A sample belongs to the installed app, and stays as it came.
  if (gridPath === null || isAsset(gridPath)) return saveGridAs(workspace);
  // A file that was only opened stays byte for byte as it is: it may be someone's entry.
  if (!workspace.unsaved && !(await isMissing(gridPath))) return true;
  // A save cannot give a file a name that is not UTF-8.
  if (hasRawBytes(gridPath)) return saveGridAs(workspace);
  if (await hasChangedOnDisk(gridPath, gridDigest)) return saveOverChanges(workspace, gridPath);
  return writeGridTo(workspace, gridPath);
}

export async function saveLogAs(workspace: Workspace): Promise<void> {
  const { listPath, gridPath } = workspace.state;
  const entry = workspace.log.lastEntry;
  if (entry === null) return;
  const path = await chooseFileToSave(workspace.window, 'Save Log As', LOG, `${stemOf(gridPath ?? listPath)}.log`);
  if (path !== null) await writeBeside(workspace, path, entry, [listPath, gridPath]);
}

/** Ends the creator's run, keeping its best, and asks about unsaved work. False where the work must stay. */
export async function mayDropGrid(workspace: Workspace): Promise<boolean> {
  await workspace.state.run?.stop();
  if (!workspace.unsaved) return true;
  const { score } = workspace.report();
  const answer = await askToSave(workspace.window, score > 0 ? `this crozzle, which scores ${score}` : 'this crozzle');
  // Going back to what is saved also ends the backup.
  if (answer === 'discard') workspace.update({ document: { ...workspace.state.savedDocument, locks: [] } });
  return answer === 'save' ? saveGrid(workspace) : answer === 'discard';
}
