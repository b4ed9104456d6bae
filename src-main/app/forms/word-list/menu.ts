import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import type { ListCommand } from '../../../../src-shared/crozzle/list-draft/view';
import {
  aboutItem,
  attachMenu,
  closeItem,
  commandItems,
  popUpInTextBoxes,
  SEPARATOR,
  TEXT_ITEMS,
  VIEW_MENU,
} from '../../shell/menus';

const EDIT_ITEMS: MenuItemConstructorOptions[] = [
  { label: '&Undo', role: 'undo' },
  { label: '&Redo', role: 'redo' },
  SEPARATOR,
  ...TEXT_ITEMS,
];

export function attachListMenus(window: BrowserWindow, run: (command: ListCommand) => unknown): void {
  const item = commandItems(run);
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
  popUpInTextBoxes(window, EDIT_ITEMS);
}
