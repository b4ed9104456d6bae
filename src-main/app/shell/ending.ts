// What must reach the disk before the app ends, whether the user quits it or the system ends it.
import { app } from 'electron';
import { Listeners } from './listeners';

/** A disk that never answers must not keep a terminated app alive. */
const PATIENCE_MS = 3000;

const latestSaves: (() => Promise<void> | undefined)[] = [];
const suddenEnd = new Listeners();

/** The app is being ended with no time for questions. A listener must finish its work before it returns. */
export const onSuddenEnd = suddenEnd.add;

/** Holds the end back until the latest save is done. `latest` gives that save, which must never reject. */
export function finishBeforeQuit(latest: () => Promise<void> | undefined): void {
  latestSaves.push(latest);
  let finished: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    const saving = latest();
    if (!saving || saving === finished) return;
    event.preventDefault();
    void saving.then(() => {
      finished = saving;
      // Electron must have seen the refusal before it is asked to quit again.
      setImmediate(() => app.quit());
    });
  });
}

async function terminate(): Promise<void> {
  setTimeout(() => app.exit(), PATIENCE_MS);
  suddenEnd.notify();
  for (const latest of latestSaves) await latest();
  // The forms may have sent more meanwhile.
  suddenEnd.notify();
  app.exit();
}

/** Must run once the app is ready, or Chromium would take the signals back. */
export function watchForSuddenEnd(): void {
  let ending: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void (ending ??= terminate()));
  // At logoff Windows sends no quit event, only these. It may end the process as soon as the second returns.
  app.on('browser-window-created', (_event, window) => {
    window.on('query-session-end', () => suddenEnd.notify()).on('session-end', () => suddenEnd.notify());
  });
}
