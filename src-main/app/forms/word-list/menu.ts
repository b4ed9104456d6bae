import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { ListCommand } from '../../../../src-shared/crozzle/list-draft/view';
import { aboutItem, attachMenu, closeItem, SEPARATOR, VIEW_MENU } from '../../shell/menus';

const EDIT_ITEMS: MenuItemConstructorOptions[] = [
  { label: '&Undo', role: 'undo' },
  { label: '&Redo', role: 'redo' },
  SEPARATOR,
  { label: 'Cu&t', role: 'cut' },
  { label: '&Copy', role: 'copy' },
  { label: '&Paste', role: 'paste' },
  { label: 'Select &All', role: 'selectAll' },
];

export function attachListMenus(window: BrowserWindow, run: (command: ListCommand) => unknown): void {
  const item = (label: string, command: ListCommand, accelerator: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => void run(command),
  });
  attachMenu(window, [
    {
      label: '&File',
      submenu: [
        item('&Import Words…', 'import', 'CmdOrCtrl+O'),
        SEPARATOR,
        item('&Save', 'save', 'CmdOrCtrl+S'),
        item('Save &As…', 'save-as', 'CmdOrCtrl+Shift+S'),
        SEPARATOR,
        closeItem(window),
      ],
    },
    { id: 'edit', label: '&Edit', submenu: EDIT_ITEMS },
    VIEW_MENU,
    { label: '&Help', submenu: [aboutItem(window)] },
  ]);
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(EDIT_ITEMS).popup({ window });
  });
}
