import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import { EDIT_ACTIONS, type EditAction } from '../../../../src-shared/crozzle/editing/actions';
import { send } from '../../shell/ipc';
import { SEPARATOR } from '../../shell/menus';

export function editMenu(window: BrowserWindow): MenuItemConstructorOptions {
  // The form hears the keys itself, since it alone knows whether the grid or a text box has the focus.
  const item = (action: EditAction): MenuItemConstructorOptions => ({
    label: EDIT_ACTIONS[action].label,
    accelerator: process.platform === 'darwin' && action === 'turn' ? undefined : EDIT_ACTIONS[action].key,
    registerAccelerator: false,
    click: () => send(window, 'crozzle:edit', action),
  });
  return {
    id: 'edit',
    label: '&Edit',
    submenu: [
      item('undo'),
      item('redo'),
      SEPARATOR,
      { label: 'Cu&t', role: 'cut' },
      { label: '&Copy', role: 'copy' },
      { label: '&Paste', role: 'paste' },
      item('delete'),
      item('select-all'),
      SEPARATOR,
      item('turn'),
      { label: '&Move Crozzle', submenu: [item('move-up'), item('move-down'), item('move-left'), item('move-right')] },
      SEPARATOR,
      item('lock'),
      item('lock-outside'),
      item('unlock'),
      item('unlock-all'),
    ],
  };
}
