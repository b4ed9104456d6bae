import { clipboard, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { GameCommand } from '../../../../src-shared/games/game';
import { send } from '../../shell/ipc';
import { aboutItem, attachMenu, closeItem, SEPARATOR, VIEW_MENU } from '../../shell/menus';
import type { GameHost } from './host';

/** A checkbox in the Game menu. It is remembered, and the form finds its name in `Table.options` while ticked. */
export interface GameOption {
  readonly name: string;
  readonly label: string;
  readonly accelerator?: string;
}

export interface GameMenu {
  /** What one game is called in the menu. */
  readonly noun?: string;
  readonly options?: readonly GameOption[];
}

type Host = Pick<GameHost<unknown, never, unknown>, 'gameNumber' | 'options' | 'setOption'>;

export function attachGameMenu(window: BrowserWindow, host: Host, { noun = 'Game', options = [] }: GameMenu): void {
  const command = (label: string, accelerator: string, name: GameCommand): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => send(window, 'game:command', name),
  });
  const checkbox = ({ name, ...item }: GameOption): MenuItemConstructorOptions => ({
    ...item,
    type: 'checkbox',
    checked: host.options.includes(name),
    click: ({ checked }) => void host.setOption(name, checked),
  });

  attachMenu(window, [
    {
      label: '&Game',
      submenu: [
        command(`&New ${noun}`, 'CmdOrCtrl+N', 'new'),
        command("&Today's Game", 'CmdOrCtrl+T', 'today'),
        command(`&Replay This ${noun}`, 'CmdOrCtrl+R', 'replay'),
        command('&Play Game Number…', 'CmdOrCtrl+G', 'choose-number'),
        { label: 'Cop&y Game Number', click: () => void clipboard.writeText(String(host.gameNumber)) },
        SEPARATOR,
        command('&Statistics and History…', 'CmdOrCtrl+I', 'statistics'),
        ...options.map(checkbox),
        SEPARATOR,
        closeItem(window),
      ],
    },
    VIEW_MENU,
    { label: '&Help', submenu: [command('&Rules', 'F1', 'rules'), aboutItem(window)] },
  ]);
}
