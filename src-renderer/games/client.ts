import type { GameCommand, Table } from '../../src-shared/games/game';
import { numberOfDate } from '../../src-shared/games/game-number';
import type { GameName, MoveOf, ViewOf } from '../../src-shared/ipc';
import { main } from '../controls/bridge';
import { button } from '../controls/button';
import { dialog } from '../controls/dialog';
import type { Child } from '../controls/element';
import { guardInput } from '../controls/input-guard';
import { askYesNo } from '../controls/message-box';
import './games.css';
import { numberDialog } from './number-dialog';
import { statisticsDialog } from './statistics-dialog';

export interface GameForm<Name extends GameName> {
  readonly name: Name;
  /** The body of Help > Rules. */
  readonly rules: Child[];
  /** Where given, it is asked before another game replaces an unfinished one. */
  readonly abandoning?: { readonly title: string; readonly question: string };
  /** Called for every table, in order. `previous` is null for the first. */
  render(table: Table<ViewOf<Name>>, previous: Table<ViewOf<Name>> | null): void;
}

export interface GameClient<Name extends GameName> {
  /** Moves are made in the order of the calls; none need wait for the one before. */
  play(move: MoveOf<Name>): Promise<void>;
  /** Starts a game at random, after asking where the form wants that. */
  newGame(): Promise<void>;
}

function rulesDialog(rules: Child[]): () => void {
  const box = dialog('Rules', rules, [button('OK', 'submit')]);
  document.body.append(box);
  return () => box.showModal();
}

/** Joins a form to its game in the main process, and gives it the input guard and the menu's dialogs. */
export function connectGame<Name extends GameName>(form: GameForm<Name>): GameClient<Name> {
  const name: GameName = form.name;
  let current: Table<ViewOf<Name>> | null = null;

  async function start(gameNumber: number | null): Promise<void> {
    const asking = current?.inProgress ? form.abandoning : undefined;
    if (asking && !(await askYesNo(asking.title, asking.question))) return;
    await main.request('game:start', gameNumber);
  }

  /** Goes on with it where it is under way, since a second start would be a replay. */
  async function startTodays(gameNumber: number): Promise<void> {
    const todays = numberOfDate(new Date());
    if (todays !== gameNumber || !current?.inProgress) await start(todays);
  }

  const commands: Record<GameCommand, (gameNumber: number) => unknown> = {
    new: () => start(null),
    today: startTodays,
    replay: start,
    'choose-number': numberDialog(start),
    statistics: statisticsDialog(),
    rules: rulesDialog(form.rules),
  };

  guardInput();
  main.on('game:command', (command) => {
    if (current && !document.querySelector('dialog:modal')) commands[command](current.gameNumber);
  });
  main.on(`${name}:changed`, (table) => {
    const previous = current;
    // The compiler cannot follow a name that is put together from the game's.
    current = table as Table<ViewOf<Name>>;
    form.render(current, previous);
  });
  void main.request('game:resume');

  return { play: (move) => main.request<`${GameName}:play`>(`${name}:play`, move), newGame: () => start(null) };
}
