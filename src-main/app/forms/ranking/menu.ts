import type { BrowserWindow, Menu, MenuItemConstructorOptions } from 'electron';
import type { RankingCommand } from '../../../../src-shared/crozzle/ranking/view';
import { aboutItem, attachMenu, closeItem, SEPARATOR, VIEW_MENU } from '../../shell/menus';

export function attachRankingMenu(window: BrowserWindow, run: (command: RankingCommand) => Promise<void>): Menu {
  const item = (label: string, id: RankingCommand, accelerator: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => void run(id),
  });
  return attachMenu(window, [
    {
      label: '&File',
      submenu: [
        item('Choose &Folder…', 'choose-folder', 'CmdOrCtrl+O'),
        item('&Add Files…', 'add-files', 'CmdOrCtrl+Shift+O'),
        item('&Refresh', 'refresh', 'F5'),
        SEPARATOR,
        item('&Save CSV…', 'save-csv', 'CmdOrCtrl+S'),
        item('Save Fee&dback…', 'save-feedback', 'CmdOrCtrl+Shift+S'),
        item('Save &Log…', 'save-log', 'CmdOrCtrl+L'),
        SEPARATOR,
        closeItem(window),
      ],
    },
    VIEW_MENU,
    {
      label: '&Go',
      submenu: [item('&Previous Entry', 'previous-entry', 'Shift+F8'), item('&Next Entry', 'next-entry', 'F8')],
    },
    { label: '&Help', submenu: [aboutItem(window)] },
  ]);
}
