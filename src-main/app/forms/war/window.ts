import { war } from '../../../../src-shared/war/war';
import { openGameWindow } from '../games/window';

export function openWar(): void {
  openGameWindow({ form: 'war', game: war, width: 660, height: 400, minWidth: 360, minHeight: 300 });
}
