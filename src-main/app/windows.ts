import { BrowserWindow } from 'electron';
import type { FormName } from '../../src-shared/forms';
import { builtFile } from './locations';
import { pageOf } from './protocol';

export interface FormWindowOptions {
  readonly form: FormName;
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly minWidth: number;
  readonly minHeight: number;
}

export function createFormWindow({ form, ...frame }: FormWindowOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...frame,
    show: false,
    backgroundColor: '#f0f0f0',
    webPreferences: {
      preload: builtFile('preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Loading is cut short, and so rejects, when the window is closed early.
  window.loadURL(pageOf(form)).catch((error: unknown) => {
    if (!window.isDestroyed()) throw error;
  });
  // Loaded only now, so that the page's process starts meanwhile.
  void import('./window-places').then(({ showInPlace }) => showInPlace(window, form));
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
