import type { BrowserWindow } from 'electron';
import { aboutItem, attachMenu, closeItem, VIEW_MENU } from '../../shell/menus';
import { bringForward, createFormWindow } from '../../shell/windows';

let current: BrowserWindow | null = null;

function createMaker(): BrowserWindow {
  const window = createFormWindow({ form: 'maker', width: 1180, height: 720, minWidth: 560, minHeight: 360 });
  attachMenu(window, [
    { label: '&File', submenu: [closeItem(window)] },
    VIEW_MENU,
    { label: '&Help', submenu: [aboutItem(window)] },
  ]);
  window.on('closed', () => (current = null));
  return window;
}

export function openMaker(): void {
  bringForward((current ??= createMaker()));
}
