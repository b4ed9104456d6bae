import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { showAbout } from './about';
import { openForm } from './open-form';

const IS_MAC = process.platform === 'darwin';
/** Each window's latest menu, as one may be built anew. */
const macMenus = new WeakMap<BrowserWindow, Menu>();

export const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export const VIEW_MENU: MenuItemConstructorOptions = {
  label: '&View',
  submenu: [
    { label: 'Zoom &In', role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { label: 'Zoom &Out', role: 'zoomOut' },
    { label: '&Actual Size', role: 'resetZoom' },
  ],
};

export const TEXT_ITEMS: readonly MenuItemConstructorOptions[] = [
  { label: 'Cu&t', role: 'cut' },
  { label: '&Copy', role: 'copy' },
  { label: '&Paste', role: 'paste' },
  { label: 'Select &All', role: 'selectAll' },
];

const LAUNCHER_ITEM: MenuItemConstructorOptions = {
  label: '&Parlour Launcher',
  accelerator: 'CmdOrCtrl+Shift+P',
  click: () => void openForm('launcher'),
};

/** Makes the items that run a form's commands. Each has its command as its id. */
export function commandItems<Command extends string>(
  run: (command: Command) => unknown,
): (label: string, id: Command, accelerator?: string) => MenuItemConstructorOptions {
  return (label, id, accelerator) => ({ id, label, accelerator, click: () => void run(id) });
}

export function closeItem(window: BrowserWindow): MenuItemConstructorOptions {
  return { label: '&Close', accelerator: 'CmdOrCtrl+W', click: () => window.close() };
}

export function aboutItem(window: BrowserWindow): MenuItemConstructorOptions {
  return { label: '&About Parlour', click: () => void showAbout(window) };
}

/** The menu of a right click. */
export function popUpInTextBoxes(window: BrowserWindow, items: readonly MenuItemConstructorOptions[]): void {
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate([...items]).popup({ window });
  });
}

/** macOS has one menu bar, which follows the focused window and must supply Quit, Copy and Paste. */
export function setMenuBar(window: BrowserWindow, template: readonly MenuItemConstructorOptions[]): Menu {
  if (!IS_MAC) {
    const menu = Menu.buildFromTemplate([...template]);
    window.setMenu(menu);
    return menu;
  }
  const menu = Menu.buildFromTemplate([
    { role: 'appMenu' },
    ...template.slice(0, 1),
    ...(template.some(({ id }) => id === 'edit') ? [] : [{ role: 'editMenu' } as const]),
    ...template.slice(1, -1),
    { role: 'windowMenu' },
    ...template.slice(-1),
  ]);
  const isFirst = !macMenus.has(window);
  macMenus.set(window, menu);
  if (isFirst) window.on('focus', () => Menu.setApplicationMenu(macMenus.get(window) ?? null));
  if (isFirst || window.isFocused()) Menu.setApplicationMenu(menu);
  return menu;
}

/** A program's menu bar. Its first menu gains the way back to the launcher, above the last item, which is Close. */
export function attachMenu(window: BrowserWindow, template: readonly MenuItemConstructorOptions[]): Menu {
  const withLauncher = template.map((menu, index) =>
    index === 0 && Array.isArray(menu.submenu)
      ? { ...menu, submenu: menu.submenu.toSpliced(-1, 0, LAUNCHER_ITEM) }
      : menu,
  );
  return setMenuBar(window, withLauncher);
}

/** The menu bar while no window has one. Setting it early spares Electron building its default. */
export function clearApplicationMenu(): void {
  Menu.setApplicationMenu(IS_MAC ? Menu.buildFromTemplate([{ role: 'appMenu' }]) : null);
}
