import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import type { Attempt, PlayerCommand } from '../../../../src-shared/crozzle/playing/view';
import { excerpt, plural } from '../../../../src-shared/crozzle/text';
import { send } from '../../shell/ipc';
import { aboutItem, attachMenu, closeItem, SEPARATOR, VIEW_MENU } from '../../shell/menus';
import type { Attempts } from './attempts';

function labelOf({ playable: { crossword, kind } }: Attempt): string {
  const title = excerpt(crossword.title).replaceAll('&', '&&');
  return `${title} (${kind}, ${plural(crossword.words.length, 'word')})`;
}

export function attachSolveMenu(window: BrowserWindow, attempts: Attempts, open: (attempt: Attempt) => void): void {
  const item = (label: string, command: PlayerCommand, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    enabled: attempts.length > 0,
    click: () => send(window, 'solve:command', command),
  });
  const earlier = attempts.slice(1).map((attempt) => ({ label: labelOf(attempt), click: () => open(attempt) }));
  attachMenu(window, [
    {
      label: '&File',
      submenu: [
        { label: '&Earlier Puzzles', enabled: earlier.length > 0, submenu: earlier },
        SEPARATOR,
        closeItem(window),
      ],
    },
    VIEW_MENU,
    {
      label: '&Puzzle',
      submenu: [
        item('Check &Letter', 'check-letter', 'F5'),
        item('Check &Word', 'check-word', 'F6'),
        item('Check &All', 'check-all', 'F7'),
        SEPARATOR,
        item('Reveal L&etter', 'reveal-letter', 'Shift+F5'),
        item('Reveal W&ord', 'reveal-word', 'Shift+F6'),
        item('&Reveal All…', 'reveal-all', 'Shift+F7'),
        SEPARATOR,
        item('&Start Again…', 'start-again'),
      ],
    },
    { label: '&Help', submenu: [item('&How to Solve', 'help', 'F1'), SEPARATOR, aboutItem(window)] },
  ]);
}
