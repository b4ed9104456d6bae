import { app, BrowserWindow, dialog } from 'electron';
import { inspect } from 'node:util';
import { escapeControls } from '../../../src-shared/crozzle/text';
import { appendToLog } from '../../files/rolling-log';
import { timestamp } from '../../files/timestamp';
import { logFile } from './locations';

const LOGGED_CHARACTERS = 8000;
const SHOWN_CHARACTERS = 300;
const LOG_PATH = logFile('errors.log');

const shownCauses = new Set<string>();
let isShowing = false;

/** Says whether the entry was written. Details are indented, so that none can pass for an entry. */
export function logError(heading: string, details: string): Promise<boolean> {
  const lines = details.slice(0, LOGGED_CHARACTERS).split('\n');
  const body = lines.map((line) => `  ${escapeControls(line)}\n`).join('');
  return appendToLog(LOG_PATH, `${timestamp()} Parlour ${app.getVersion()}: ${heading}\n${body}\n`).then(
    () => true,
    () => false,
  );
}

async function show(cause: string, isLogged: boolean): Promise<void> {
  await app.whenReady();
  const parent = BrowserWindow.getFocusedWindow();
  const record = isLogged ? `The details are in "${LOG_PATH}".` : `The details could not be written to "${LOG_PATH}".`;
  const box: Electron.MessageBoxOptions = {
    type: 'error',
    title: 'Parlour',
    message: 'Parlour met an unexpected error.',
    detail: [cause, 'Your work is still open. If anything looks wrong, save it and start again.', record].join('\n\n'),
    buttons: ['OK'],
  };
  await (parent ? dialog.showMessageBox(parent, box) : dialog.showMessageBox(box));
  // An app that failed to start would otherwise stay, unseen, and take over every later start.
  if (BrowserWindow.getAllWindows().length === 0) app.quit();
}

/** Logs every error. One that repeats, or comes while a box is open, gets no box of its own. */
export async function tellOfError(where: string, error: unknown): Promise<void> {
  const isLogged = await logError(`error in ${where}`, inspect(error));
  const cause = escapeControls((error instanceof Error ? error.message : inspect(error)).slice(0, SHOWN_CHARACTERS));
  if (isShowing || shownCauses.has(cause)) return;
  shownCauses.add(cause);
  isShowing = true;
  await show(cause, isLogged).finally(() => (isShowing = false));
}
