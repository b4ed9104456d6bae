// Where the games stand, for the launcher.
import { gameNight } from '../../../../src-shared/game-night/night';
import type { Game } from '../../../../src-shared/games/game';
import type { GameName, LauncherView } from '../../../../src-shared/ipc';
import { war } from '../../../../src-shared/war/war';
import { peek } from '../../../files/store';
import { Listeners } from '../../shell/listeners';
import { dataFile } from '../../shell/locations';
import { savedFormat } from './saved-format';

/** Games that have been opened. They may be ahead of their files, which cannot always be written. */
const latest = new Map<GameName, string | null>();
const listeners = new Listeners();

export function savedGameFile(name: GameName): string {
  return dataFile(`${name}.json`);
}

function standingOf<State>(name: GameName, game: Game<State, never, unknown>): LauncherView['standings'] {
  const saved = latest.has(name) ? null : peek(savedFormat(savedGameFile(name), game));
  const standing = saved ? game.standing(saved.state) : latest.get(name);
  return standing ? { [name]: standing } : {};
}

export function standings(): LauncherView['standings'] {
  return { ...standingOf('war', war), ...standingOf('game-night', gameNight) };
}

export function noteStanding(name: GameName, standing: string | null): void {
  if (latest.get(name) === standing) return;
  latest.set(name, standing);
  listeners.notify();
}

export const onStandingsChanged = listeners.add;
