import { AUTO_PLAY } from '../../../../src-shared/game-night/moves';
import { gameNight } from '../../../../src-shared/game-night/night';
import { COACH } from '../../../../src-shared/games/game';
import { openGameWindow } from '../games/window';

export function openGameNight(): void {
  openGameWindow({
    form: 'game-night',
    game: gameNight,
    noun: 'Night',
    options: [
      { name: COACH, label: 'C&oach', accelerator: 'F2' },
      { name: AUTO_PLAY, label: '&Auto-Roll and Forced Moves', accelerator: 'F3' },
    ],
    width: 1100,
    height: 680,
    minWidth: 560,
    minHeight: 420,
  });
}
