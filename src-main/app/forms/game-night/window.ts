import { gameNight } from '../../../../src-shared/game-night/night';
import { openGameWindow } from '../games/window';

export function openGameNight(): void {
  openGameWindow({
    form: 'game-night',
    game: gameNight,
    noun: 'Night',
    options: [{ name: 'coach', label: 'C&oach', accelerator: 'F2' }],
    width: 1100,
    height: 680,
    minWidth: 560,
    minHeight: 420,
  });
}
