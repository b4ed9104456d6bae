import { nameOf } from '../../../files/file-name';
import type { StoreTrouble } from '../../../files/store';
import { warnOfStoredFile } from '../../shell/data-folder';
import { ask } from '../../shell/message-boxes';
import { adopt, backupStore, discard, leftBehind, type Backup } from './backup-store';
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

function describe({ time, gridPath, listPath }: Backup): string {
  const grid = gridPath === null ? 'an untitled crozzle' : nameOf(gridPath);
  const list = listPath === null ? '' : `, with the word list ${nameOf(listPath)}`;
  return `Parlour ended without saving ${grid}${list}. It was last changed on ${new Date(time).toLocaleString()}.`;
}

function recover(workspace: Workspace, backup: Backup): void {
  const { time: _, ...work } = backup;
  adopt(backup);
  workspace.update({ ...work, opened: workspace.state.opened + 1, status: 'Recovered unsaved work' });
}

/** Offers what crashes left behind, newest first, until one is recovered. Only Discard removes one. */
export async function offerBackup(workspace: Workspace): Promise<void> {
  const { trouble, format } = backupStore();
  if (trouble) await tellOfTrouble(workspace, trouble, format.path);
  for (const backup of leftBehind()) {
    const answer = await ask(workspace.window, {
      message: 'Do you want to recover your unsaved work?',
      detail: `${describe(backup)}\n\nNot Now keeps it for the next time that you open Crozzle.`,
      buttons: ['Recover', 'Discard', 'Not Now'],
    });
    if (answer === 'Recover') return recover(workspace, backup);
    if (answer === 'Discard') await workspace.tryFiles('The backup could not be removed.', () => discard(backup));
  }
}
