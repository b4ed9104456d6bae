// Catches what nothing else did. The code that tells of it is loaded only when it is needed.
import type { BrowserWindow } from 'electron';

/** What a page's request is rejected with when its handler failed, so that the failure is told only once. */
export const ALREADY_REPORTED = 'The request failed, and the error has been reported';

export function reportError(where: string, error: unknown): void {
  console.error(`Uncaught error in ${where}:`, error);
  // A failure here must not come back as another unexpected error.
  import('./error-report').then(({ tellOfError }) => tellOfError(where, error)).catch(console.error);
}

export function catchMainErrors(): void {
  // A terminal that has gone would turn each report into another error.
  process.stderr.on('error', () => {});
  process.on('uncaughtException', (error) => reportError('the main process', error));
  process.on('unhandledRejection', (reason) => reportError('the main process', reason));
}

/** The console also hears of a script that fails before it could have set a listener of its own. */
export function catchPageErrors({ webContents }: BrowserWindow, form: string): void {
  webContents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level !== 'error' || !message.startsWith('Uncaught') || message.includes(ALREADY_REPORTED)) return;
    const error = new Error(message.replace(/^Uncaught (\(in promise\) )?(Error: )?/, ''));
    error.stack = `${message}\n    at ${sourceId}:${lineNumber}`;
    reportError(`the ${form} page`, error);
  });
  webContents.on('preload-error', (_event, _path, error) => reportError(`the ${form} page`, error));
}
