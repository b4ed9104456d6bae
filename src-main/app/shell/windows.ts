import { app, BrowserWindow, type WebPreferences } from 'electron';
import { FORM_TITLES, type FormName } from '../../../src-shared/forms';
import { catchPageErrors } from './errors';
import { isOpen } from './is-open';
import { builtFile } from './locations';
import { pageOf } from './protocol';
import { offerReloadWhenHung, reloadAfterCrashes } from './recovery';
import { followTheme, formColour } from './theme';
import { inheritZoom } from './zoom';

/** The sizes are those at a zoom of 100%. */
export interface FormWindowOptions {
  readonly form: FormName;
  readonly width: number;
  readonly height: number;
  readonly minWidth: number;
  readonly minHeight: number;
}

export function pagePreferences(): WebPreferences {
  return {
    preload: builtFile('preload', 'preload.cjs'),
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
    devTools: !app.isPackaged,
  };
}

export function createFormWindow({ form, ...frame }: FormWindowOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...frame,
    title: FORM_TITLES[form],
    // Windows and macOS take the icon from the package.
    ...(process.platform === 'linux' && { icon: builtFile('main', 'icon.png') }),
    show: false,
    backgroundColor: formColour(),
    webPreferences: pagePreferences(),
  });
  const zoom = inheritZoom(window) ?? 1;
  followTheme(window);
  catchPageErrors(window, form);
  reloadAfterCrashes(window, form);
  offerReloadWhenHung(window);
  // Loading is cut short, and so rejects, when the window is closed early or its page crashes.
  window.loadURL(pageOf(form)).catch((error: unknown) => {
    if (isOpen(window) && !window.webContents.isCrashed()) throw error;
  });
  // Loaded only now, so that the page's process starts meanwhile.
  void import('./window-places').then(({ showInPlace }) => isOpen(window) && showInPlace(window, form, zoom));
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (!isOpen(window)) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}
