import { basename, parse } from 'node:path';
import { textToSave } from '../../../src-shared/crozzle/document';
import { escapeControls } from '../../../src-shared/crozzle/text';
import { isSameFile } from '../../files/same-file';
import { writeAtomically } from '../../files/write-atomically';
import { chooseFileToSave } from '../file-dialogs';
import { askToSave, warn } from '../message-boxes';
import { CROZZLE, LOG } from './file-types';
import type { Workspace } from './workspace';

/** `Names wordlist.csv` suggests `Names`. */
function stemOf(path: string | null): string {
  return parse(path ?? '').name.replace(/[ _-]*(word ?list|crozzle)$/i, '') || 'Untitled';
}

async function write(workspace: Workspace, path: string, text: string, inputs: (string | null)[]): Promise<boolean> {
  const name = escapeControls(basename(path));
  for (const input of inputs) {
    if (input === null || !(await isSameFile(input, path))) continue;
    await warn(workspace.window, `${name} is open, and saving there would destroy it.`, 'Choose another name.');
    return false;
  }
  const saved = await workspace.tryFiles('The file could not be saved.', () => writeAtomically(path, text));
  if (saved === null) return false;
  workspace.update({ status: `Saved ${name}` });
  return true;
}

async function writeGridTo(workspace: Workspace, path: string): Promise<boolean> {
  const { document, listPath } = workspace.state;
  const saved = await write(workspace, path, textToSave(document), [listPath]);
  if (saved) workspace.update({ savedDocument: document, gridPath: path });
  return saved;
}

export async function saveGridAs(workspace: Workspace): Promise<boolean> {
  const { gridPath, listPath } = workspace.state;
  const name = gridPath === null ? `${stemOf(listPath)} created.txt` : basename(gridPath);
  const path = await chooseFileToSave(workspace.window, 'Save Crozzle As', CROZZLE, name);
  return path !== null && writeGridTo(workspace, path);
}

export async function saveGrid(workspace: Workspace): Promise<boolean> {
  const { gridPath } = workspace.state;
  if (gridPath === null) return saveGridAs(workspace);
  // A file that was only opened stays byte for byte as it is: it may be someone's entry.
  return !workspace.unsaved || writeGridTo(workspace, gridPath);
}

export async function saveLogAs(workspace: Workspace): Promise<void> {
  const { listPath, gridPath } = workspace.state;
  const entry = workspace.log.lastEntry;
  if (entry === null) return;
  const path = await chooseFileToSave(workspace.window, 'Save Log As', LOG, `${stemOf(gridPath ?? listPath)}.log`);
  if (path !== null) await write(workspace, path, entry, [listPath, gridPath]);
}

/** Ends the creator's run, keeping its best, and asks about unsaved work. False where the work must stay. */
export async function mayDropGrid(workspace: Workspace): Promise<boolean> {
  await workspace.state.run?.stop();
  if (!workspace.unsaved) return true;
  const answer = await askToSave(workspace.window, `this crozzle, which scores ${workspace.report().score}`);
  return answer === 'save' ? saveGrid(workspace) : answer === 'discard';
}
