// Crozzle offers the work that an earlier run left behind, in any form: all of them are opened from it.
import { nameOf } from '../../../files/file-name';
import type { StoreTrouble } from '../../../files/store';
import type { Backup, Work } from '../../shell/backups/format';
import { backupStore, leftBehind, replaceBackup } from '../../shell/backups/store';
import { warnOfStoredFile } from '../../shell/data-folder';
import { ask } from '../../shell/message-boxes';
import type { Workspace } from './workspace';

function tellOfTrouble({ window }: Workspace, trouble: StoreTrouble, path: string): Promise<void> {
  if (trouble.kind === 'damaged') {
    const detail = `"${path}" has been set aside as "${trouble.keptAs}".`;
    return warnOfStoredFile(window, 'The backup of unsaved work is damaged.', detail);
  }
  const fault = trouble.kind === 'newer' ? 'is from a newer version of Parlour' : 'cannot be read';
  const detail = `"${path}" is left untouched. You can work and save, but unsaved work will not be backed up.`;
  return warnOfStoredFile(window, `The backup of unsaved work ${fault}.`, detail);
}

function isOfFiles({ form, state }: Work, paths: readonly string[]): boolean {
  return form === 'crozzle' && paths.every((path) => [state.listPath, state.rulesPath, state.gridPath].includes(path));
}

function describe(work: Work): string {
  if (work.form === 'word-list') {
    const { file, source } = work.state;
    if (file) return `the word list ${nameOf(file.path)}`;
    return source === null ? 'an untitled word list' : `words from ${nameOf(source)}`;
  }
  const { gridPath, listPath } = work.state;
  const grid = gridPath === null ? 'an untitled crozzle' : `changes to ${nameOf(gridPath)}`;
  return listPath === null ? grid : `${grid}, with the word list ${nameOf(listPath)}`;
}

async function isWanted(workspace: Workspace, backup: Backup): Promise<boolean> {
  const changed = `It was last changed on ${new Date(backup.time).toLocaleString()}.`;
  const answer = await ask(workspace.window, {
    message: 'Do you want to recover your unsaved work?',
    detail: `Parlour ended without saving ${describe(backup.work)}. ${changed}\n\nNot Now keeps it for the next time that you open Crozzle.`,
    buttons: ['Recover', 'Discard', 'Not Now'],
  });
  if (answer === 'Discard') {
    await workspace.tryFiles('The backup could not be removed.', () => replaceBackup(backup, null));
  }
  return answer === 'Recover';
}

async function recover(workspace: Workspace, backup: Backup): Promise<void> {
  const { form, state } = backup.work;
  if (form === 'word-list') return (await import('../word-list/window')).recoverWordList(backup, state);
  workspace.backups.adopt(backup);
  workspace.update({ ...state, opened: workspace.state.opened + 1, status: 'Recovered unsaved work' });
}

/**
 * Offers each form's backups, newest first, until one is recovered. Only Discard removes one.
 * `paths` are the files that Crozzle was opened with. Gives those that are still to be opened.
 */
export async function offerBackups(workspace: Workspace, paths: readonly string[]): Promise<readonly string[]> {
  const { trouble, format } = backupStore();
  if (trouble) await tellOfTrouble(workspace, trouble, format.path);
  const wanted: Backup[] = [];
  for (const backup of leftBehind()) {
    const isFormTaken = wanted.some(({ work }) => work.form === backup.work.form);
    if (!isFormTaken && (await isWanted(workspace, backup))) wanted.push(backup);
  }
  for (const backup of wanted) await recover(workspace, backup);
  return wanted.some(({ work }) => isOfFiles(work, paths)) ? [] : paths;
}
