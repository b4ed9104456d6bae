// A form's state lives in the main process, so a page that is loaded again shows what it showed before.
import { dialog, type BrowserWindow } from 'electron';
import { isOpen } from './is-open';

/** A page that crashes this often within the period is loaded again only if the user asks. */
const MOST_CRASHES = 3;
const CRASH_PERIOD_MS = 60_000;

const QUESTION = { type: 'warning', title: 'Parlour', noLink: true } as const;

function log(heading: string, details: string): void {
  void import('./error-report').then(({ logError }) => logError(heading, details));
}

async function askAfterCrashes(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    ...QUESTION,
    message: 'This window keeps crashing.',
    detail: 'Nothing is lost. If you close it, you are first asked about unsaved work.',
    buttons: ['Reload', 'Close Window'],
    defaultId: 0,
    cancelId: 1,
  });
  if (!isOpen(window)) return;
  if (response === 0) window.reload();
  else window.close();
}

export function reloadAfterCrashes(window: BrowserWindow, form: string): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log(`the ${form} page crashed`, `Reason: ${reason}, exit code ${exitCode}`);
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_PERIOD_MS), now];
    // Chromium must finish with the old process before it is asked for a new one.
    setImmediate(() => {
      if (!isOpen(window)) return;
      if (crashTimes.length < MOST_CRASHES) window.reload();
      else void askAfterCrashes(window);
    });
  });
}

export function offerReloadWhenHung(window: BrowserWindow): void {
  let asking: AbortController | null = null;

  async function ask(): Promise<void> {
    if (asking) return;
    asking = new AbortController();
    const { response } = await dialog.showMessageBox(window, {
      ...QUESTION,
      message: 'This window is not responding.',
      detail: 'Reloading it keeps your crozzle or your game.',
      buttons: ['Reload', 'Wait'],
      defaultId: 0,
      cancelId: 1,
      signal: asking.signal,
    });
    asking = null;
    // A hung page cannot unload. Once ended, it is reloaded like any that crashed.
    if (response === 0 && isOpen(window)) window.webContents.forcefullyCrashRenderer();
  }

  window.webContents.on('unresponsive', () => void ask());
  window.webContents.on('responsive', () => asking?.abort());
}
