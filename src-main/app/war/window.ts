import { war } from '../../../src-shared/war/war';
import { openGameWindow } from '../games/window';

export function openWar(): void {
  openGameWindow({ form: 'war', game: war, title: 'War', width: 600, height: 380, minWidth: 360, minHeight: 300 });
}
