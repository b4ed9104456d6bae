import type { BrowserWindow } from 'electron';
import { aboutItem, closeItem, SEPARATOR, setMenuBar, VIEW_MENU } from '../../shell/menus';
import { openForm } from '../../shell/open-form';

export function attachLauncherMenu(window: BrowserWindow): void {
  setMenuBar(window, [
    {
      label: '&File',
      submenu: [
        { label: 'Cro&zzle', accelerator: 'CmdOrCtrl+1', click: () => void openForm('crozzle') },
        { label: '&War', accelerator: 'CmdOrCtrl+2', click: () => void openForm('war') },
        { label: '221 &Game Night', accelerator: 'CmdOrCtrl+3', click: () => void openForm('game-night') },
        { label: 'Puzzle &Maker', accelerator: 'CmdOrCtrl+4', click: () => void openForm('maker') },
        { label: '&Solve', accelerator: 'CmdOrCtrl+5', click: () => void openForm('solve') },
        SEPARATOR,
        closeItem(window),
      ],
    },
    VIEW_MENU,
    { label: '&Help', submenu: [aboutItem(window)] },
  ]);
}
