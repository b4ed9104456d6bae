import type { BrowserWindow } from 'electron';
import type { Game } from '../../../../src-shared/games/game';
import type { Events, GameName, MoveOf, ViewOf } from '../../../../src-shared/ipc';
import { warnOfStoredFile } from '../../shell/data-folder';
import { answerRequests, send, type Handlers, type HandlersOf } from '../../shell/ipc';
import { finishBeforeQuit } from '../../shell/ending';
import { isOpen } from '../../shell/is-open';
import { bringForward, createFormWindow, type FormWindowOptions } from '../../shell/windows';
import { readCardImages } from './card-images';
import { GameHost } from './host';
import { attachGameMenu, type GameMenu } from './menu';
import { noteStanding, savedGameFile } from './standings';

export interface GameDefinition<Name extends GameName, State> extends FormWindowOptions, GameMenu {
  readonly form: Name;
  readonly game: Game<State, MoveOf<Name>, ViewOf<Name>>;
}

type HostOf<Name extends GameName, State> = GameHost<State, MoveOf<Name>, ViewOf<Name>>;

/** A host outlives its window, so that a form that is opened again never reads a file that is being written. */
const openers = new Map<GameName, () => void>();

function createGameWindow<Name extends GameName, State>(
  { game: _game, noun, options, ...frame }: GameDefinition<Name, State>,
  host: HostOf<Name, State>,
): BrowserWindow {
  const { form } = frame;
  const window = createFormWindow(frame);
  attachGameMenu(window, host, { noun, options });

  const common: HandlersOf<'game'> = {
    'game:resume': () => host.resume(),
    'game:start': (gameNumber) => host.start(gameNumber),
    'game:record': () => host.record,
    'game:reset-statistics': () => host.resetStatistics(),
    'game:card-images': readCardImages,
  };
  // The compiler cannot follow a name that is put together from the form's.
  const handlers = { ...common, [`${form}:play`]: (move: MoveOf<Name>) => host.play(move) } as Handlers<GameName>;
  answerRequests<GameName>(window, form, handlers);
  host.onNotice = ({ message, detail }) => void warnOfStoredFile(window, message, detail);
  host.onTable = (table) => {
    send<`${GameName}:changed`>(window, `${form}:changed`, table as Events[`${GameName}:changed`]);
    noteStanding(form, host.standing);
  };
  return window;
}

function openerOf<Name extends GameName, State>(definition: GameDefinition<Name, State>): () => void {
  const host = new GameHost(definition.game, savedGameFile(definition.form));
  finishBeforeQuit(() => host.settled);
  let window: BrowserWindow | undefined;
  return () => {
    if (!window || !isOpen(window)) window = createGameWindow(definition, host);
    bringForward(window);
  };
}

/** Shows a game's form, with its menu, its saved state and its statistics. */
export function openGameWindow<Name extends GameName, State>(definition: GameDefinition<Name, State>): void {
  const open = openers.get(definition.form) ?? openerOf(definition);
  openers.set(definition.form, open);
  open();
}
