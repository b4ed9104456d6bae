import { app, type BrowserWindow } from 'electron';
import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { FileError } from '../../files/file-error';
import { isOpen } from './is-open';
import { dataFile } from './locations';
import { warn } from './message-boxes';

/** A full disk may still take an empty or a tiny file. */
const TRIAL_BYTES = 4096;

let hasReportedFolder = false;

async function folderFault(): Promise<FileError | null> {
  const folder = app.getPath('userData');
  const trial = dataFile(`trial-${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(trial, new Uint8Array(TRIAL_BYTES));
    return null;
  } catch (error) {
    return FileError.from('write', folder, error);
  } finally {
    await rm(trial).catch(() => {});
  }
}

/** Tells of trouble with one stored file. Where the whole folder is at fault, says that instead, once for all forms. */
export async function warnOfStoredFile(window: BrowserWindow, message: string, detail: string): Promise<void> {
  const fault = await folderFault();
  if (!fault) return warn(window, message, detail);
  if (hasReportedFolder || !isOpen(window)) return;
  hasReportedFolder = true;
  const advice =
    'You can play on, and save crozzles elsewhere. Games, statistics, backups and the log are not kept meanwhile.';
  await warn(window, 'Parlour cannot write to its data folder.', `${fault.message}\n\n${advice}`);
}
