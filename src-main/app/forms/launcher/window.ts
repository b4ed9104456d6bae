import type { BrowserWindow } from 'electron';
import { isOpen } from '../../shell/is-open';
import { bringForward, createFormWindow } from '../../shell/windows';
import { attachLauncherMenu } from './menu';

let current: BrowserWindow | null = null;

function createLauncher(): BrowserWindow {
  const window = createFormWindow({
    form: 'launcher',
    width: 520,
    height: 520,
    minWidth: 360,
    minHeight: 260,
  });
  attachLauncherMenu(window);
  // Loaded only now, so that the page's process starts meanwhile.
  void import('./requests').then(({ serveLauncher }) => isOpen(window) && serveLauncher(window));
  window.on('closed', () => (current = null));
  return window;
}

export function openLauncher(): void {
  bringForward((current ??= createLauncher()));
}
