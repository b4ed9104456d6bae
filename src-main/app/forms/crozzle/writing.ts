import type { BrowserWindow } from 'electron';
import { nameOf, stemOf } from '../../../files/file-name';
import { isSameFile } from '../../../files/same-file';
import { writeAtomically } from '../../../files/write-atomically';
import { chooseFileToSave } from '../../shell/file-dialogs';
import { tryFiles, warn } from '../../shell/message-boxes';
import { LOG } from './file-types';
import type { Workspace } from './workspace';

/** A form that saves files, and says so in its status strip. */
export interface Saver {
  readonly window: BrowserWindow;
  update(change: { readonly status: string }): void;
}

/** Writes anywhere but over one of the `inputs`, and tells the user how it went. */
export async function writeBeside(
  form: Saver,
  path: string,
  data: string | Uint8Array,
  inputs: (string | null)[],
): Promise<boolean> {
  const name = nameOf(path);
  for (const input of inputs) {
    if (input === null || !(await isSameFile(input, path))) continue;
    await warn(form.window, `${name} is open, and saving there would destroy it.`, 'Choose another name.');
    return false;
  }
  const saved = await tryFiles(form.window, 'The file could not be saved.', () => writeAtomically(path, data));
  if (saved === null) return false;
  form.update({ status: `Saved ${name}` });
  return true;
}

export async function saveLogAs(workspace: Workspace): Promise<void> {
  const { listPath, gridPath } = workspace.state;
  const entry = workspace.log.lastEntry;
  if (entry === null) return;
  const path = await chooseFileToSave(workspace.window, 'Save Log As', LOG, `${stemOf(gridPath ?? listPath)}.log`);
  if (path !== null) await writeBeside(workspace, path, entry, workspace.inputs);
}
