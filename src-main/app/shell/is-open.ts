import type { BrowserWindow } from 'electron';

/** A closing window loses its page a moment before it goes itself, and either throws when it is used after that. */
export function isOpen(window: BrowserWindow): boolean {
  return !window.isDestroyed() && !window.webContents.isDestroyed();
}
