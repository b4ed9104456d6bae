// Asks about the work that an earlier run left behind.
import type { BrowserWindow } from 'electron';
import { quote } from '../../../../src-shared/crozzle/text';
import { FORM_TITLES } from '../../../../src-shared/forms';
import { nameOf } from '../../../files/file-name';
import type { StoreTrouble } from '../../../files/store';
import { warnOfStoredFile } from '../data-folder';
import { ask, tryFiles } from '../message-boxes';
import type { Backup, Work } from './format';
import { backupStore, leftBehind, replaceBackup } from './store';

/** Crozzle offers the work of every form, and the Puzzle Maker its own. */
type Offerer = 'crozzle' | 'maker';

function tellOfTrouble(window: BrowserWindow, trouble: StoreTrouble, path: string): Promise<void> {
  if (trouble.kind === 'damaged') {
    const detail = `"${path}" has been set aside as "${trouble.keptAs}".`;
    return warnOfStoredFile(window, 'The backup of unsaved work is damaged.', detail);
  }
  const fault = trouble.kind === 'newer' ? 'is from a newer version of Parlour' : 'cannot be read';
  const detail = `"${path}" is left untouched. You can work and save, but unsaved work will not be backed up.`;
  return warnOfStoredFile(window, `The backup of unsaved work ${fault}.`, detail);
}

function describe(work: Work): string {
  if (work.form === 'maker') {
    const { file, puzzle } = work.state;
    if (file) return `changes to ${nameOf(file.path)}`;
    return puzzle.draft.title === '' ? 'an untitled puzzle' : `the puzzle ${quote(puzzle.draft.title)}`;
  }
  if (work.form === 'word-list') {
    const { file, source } = work.state;
    if (file) return `the word list ${nameOf(file.path)}`;
    return source === null ? 'an untitled word list' : `words from ${nameOf(source)}`;
  }
  const { gridPath, listPath } = work.state;
  const grid = gridPath === null ? 'an untitled crozzle' : `changes to ${nameOf(gridPath)}`;
  return listPath === null ? grid : `${grid}, with the word list ${nameOf(listPath)}`;
}

async function isWanted(window: BrowserWindow, offerer: Offerer, backup: Backup): Promise<boolean> {
  const changed = `It was last changed on ${new Date(backup.time).toLocaleString()}.`;
  const answer = await ask(window, {
    message: 'Do you want to recover your unsaved work?',
    detail: `Parlour ended without saving ${describe(backup.work)}. ${changed}\n\nNot Now keeps it for the next time that you open ${FORM_TITLES[offerer]}.`,
    buttons: ['Recover', 'Discard', 'Not Now'],
  });
  if (answer === 'Discard')
    await tryFiles(window, 'The backup could not be removed.', () => replaceBackup(backup, null));
  return answer === 'Recover';
}

/** Offers each form's backups, newest first, until one is wanted, and gives those. Only Discard removes one. */
export async function chooseBackups(window: BrowserWindow, offerer: Offerer): Promise<Backup[]> {
  const { trouble, format } = backupStore();
  if (trouble) await tellOfTrouble(window, trouble, format.path);
  const wanted: Backup[] = [];
  for (const backup of leftBehind().filter(({ work }) => offerer === 'crozzle' || work.form === offerer)) {
    const isFormTaken = wanted.some(({ work }) => work.form === backup.work.form);
    if (!isFormTaken && (await isWanted(window, offerer, backup))) wanted.push(backup);
  }
  return wanted;
}
