import { app } from 'electron';

/** Holds a quit back until the latest save has ended. `latest` gives that save, which must never reject. */
export function finishBeforeQuit(latest: () => Promise<void> | undefined): void {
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
