import { app, type BrowserWindow } from 'electron';
import { isOpen } from './is-open';

/** Holds a close, or a quit, back until `mayClose` agrees, and then carries it through. */
export function askBeforeClosing(window: BrowserWindow, mayClose: () => Promise<boolean>): void {
  let state: 'open' | 'asking' | 'agreed' = 'open';
  let quitting = false;
  const noteQuit = (): void => {
    quitting = true;
  };

  async function ask(): Promise<void> {
    state = 'asking';
    let agreed = false;
    try {
      agreed = await mayClose();
    } finally {
      state = agreed ? 'agreed' : 'open';
      quitting &&= agreed;
    }
    if (quitting) app.quit();
    else if (agreed && isOpen(window)) window.close();
  }

  app.on('before-quit', noteQuit);
  window.on('closed', () => app.off('before-quit', noteQuit));
  window.on('close', (event) => {
    if (state === 'agreed') return;
    event.preventDefault();
    // Electron must have seen the refusal before it is asked to close again.
    if (state === 'open') setImmediate(() => void ask());
    state = 'asking';
  });
}
