import type { BrowserWindow, Menu, MenuItemConstructorOptions } from 'electron';
import { MAKER_COMMANDS, type MakerCommand, type MakerView } from '../../../../src-shared/crozzle/puzzle-draft/view';
import { send } from '../../shell/ipc';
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

export function attachMakerMenu(window: BrowserWindow, run: (command: MakerCommand) => unknown): Menu {
  const item = commandItems(run);
  const tableItems: MenuItemConstructorOptions[] = [
    { label: '&Delete Row', accelerator: 'CmdOrCtrl+D', click: () => send(window, 'maker:table', 'delete-row') },
    { label: 'C&lear Words', click: () => send(window, 'maker:table', 'clear') },
  ];
  popUpInTextBoxes(window, TEXT_ITEMS);
  return attachMenu(window, [
    {
      label: '&File',
      submenu: [
        item('&New Puzzle', 'new', 'CmdOrCtrl+N'),
        item('&Open…', 'open', 'CmdOrCtrl+O'),
        item('Add &Words from File…', 'add-file'),
        SEPARATOR,
        item('&Save', 'save', 'CmdOrCtrl+S'),
        item('Save &As…', 'save-as', 'CmdOrCtrl+Shift+S'),
        SEPARATOR,
        item('Prin&t…', 'printer', 'CmdOrCtrl+P'),
        item('Export P&DF…', 'pdf'),
        item('Export PN&G…', 'png'),
        item('Export &ipuz…', 'ipuz'),
        item('Export &HTML…', 'html'),
        SEPARATOR,
        closeItem(window),
      ],
    },
    {
      id: 'edit',
      label: '&Edit',
      submenu: [
        // The form hears these keys itself, or a text box would undo its own typing first.
        { ...item('&Undo', 'undo', 'CmdOrCtrl+Z'), registerAccelerator: false },
        { ...item('&Redo', 'redo', 'CmdOrCtrl+Y'), registerAccelerator: false },
        SEPARATOR,
        ...TEXT_ITEMS,
        SEPARATOR,
        ...tableItems,
      ],
    },
    VIEW_MENU,
    {
      label: 'Pu&zzle',
      submenu: [
        item('&Another Layout', 'another-layout', 'F5'),
        item('&Solve', 'solve', 'F9'),
        item('Open in &Crozzle', 'open-in-crozzle', 'CmdOrCtrl+E'),
      ],
    },
    { label: '&Help', submenu: [aboutItem(window)] },
  ]);
}

export function updateMakerMenu(menu: Menu, { disabled }: MakerView): void {
  for (const command of MAKER_COMMANDS) {
    const item = menu.getMenuItemById(command);
    if (item) item.enabled = !disabled.includes(command);
  }
}
