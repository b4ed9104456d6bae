import type { Menu, MenuItemConstructorOptions } from 'electron';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/rules/levels';
import { CROZZLE_COMMANDS, type CrozzleCommand, type CrozzleView } from '../../../../src-shared/crozzle/view';
import { aboutItem, attachMenu, closeItem, SEPARATOR, VIEW_MENU } from '../../shell/menus';
import { runCommand } from './commands';
import { editMenu } from './edit-menu';
import { openContest, openSample } from './first-steps';
import { recentFilesMenu } from './recent-files';
import type { Workspace } from './workspace';

export function attachCrozzleMenu(workspace: Workspace): Menu {
  const item = (label: string, id: CrozzleCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => void runCommand(workspace, id),
  });
  const byLevel = (open: typeof openSample): MenuItemConstructorOptions[] =>
    LEVEL_NAMES.map((level) => ({ label: level, click: () => void workspace.inTurn(() => open(workspace, level)) }));

  return attachMenu(workspace.window, [
    {
      label: '&File',
      submenu: [
        item('Open &Word List…', 'open-word-list', 'CmdOrCtrl+Shift+O'),
        item('&Open Crozzle…', 'open-crozzle', 'CmdOrCtrl+O'),
        recentFilesMenu(workspace),
        SEPARATOR,
        item('&New Word List…', 'new-word-list', 'CmdOrCtrl+N'),
        item('&Edit Word List…', 'edit-word-list', 'CmdOrCtrl+E'),
        SEPARATOR,
        item('&Save Crozzle', 'save', 'CmdOrCtrl+S'),
        item('Save Crozzle &As…', 'save-as', 'CmdOrCtrl+Shift+S'),
        item('Save &Log As…', 'save-log', 'CmdOrCtrl+L'),
        SEPARATOR,
        item('Prin&t…', 'print', 'CmdOrCtrl+P'),
        item('Export P&DF…', 'export-pdf'),
        item('Export PN&G…', 'export-png'),
        item('Export &ipuz…', 'export-ipuz'),
        SEPARATOR,
        closeItem(workspace.window),
      ],
    },
    editMenu(workspace.window),
    VIEW_MENU,
    {
      label: '&Crozzle',
      submenu: [
        item('&Validate', 'validate', 'F5'),
        item('&Edit Rules…', 'edit-rules', 'CmdOrCtrl+T'),
        item('&Create…', 'create', 'CmdOrCtrl+R'),
        item('&Stop', 'stop', 'CmdOrCtrl+.'),
        SEPARATOR,
        item('S&olve', 'solve', 'F9'),
        item('&Rank Entries…', 'rank', 'CmdOrCtrl+Shift+R'),
        item('&Previous Entry', 'previous-entry', 'Shift+F8'),
        item('&Next Entry', 'next-entry', 'F8'),
        { ...item('S&trict Checking', 'strict'), type: 'checkbox' },
      ],
    },
    {
      label: '&Help',
      submenu: [
        item('&Rules', 'rules', 'F1'),
        { label: 'Open &Sample', submenu: byLevel(openSample) },
        { label: 'Sample &Contest', submenu: byLevel(openContest) },
        SEPARATOR,
        aboutItem(workspace.window),
      ],
    },
  ]);
}

export function updateCrozzleMenu(menu: Menu, { enabled, strict }: CrozzleView): void {
  for (const command of CROZZLE_COMMANDS) {
    const item = menu.getMenuItemById(command);
    if (!item) continue;
    item.enabled = enabled[command];
    if (command === 'strict') item.checked = strict;
  }
}
