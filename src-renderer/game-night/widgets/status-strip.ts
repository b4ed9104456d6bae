import { AUTO_PLAY } from '../../../src-shared/game-night/moves';
import { COACH } from '../../../src-shared/games/game';
import { numberOfDate } from '../../../src-shared/games/game-number';
import { plural } from '../../../src-shared/plural';
import { element } from '../../controls/element';
import { FOOTING_NOTES } from '../../games/footing';
import type { NightTable } from '../screens/screen';

export class StatusStrip {
  readonly root = element('footer', { class: 'status-strip' });

  show({ gameNumber, footing, best, options }: NightTable): void {
    const state = (option: string): string => (options.includes(option) ? 'on' : 'off');
    const isTodays = gameNumber === numberOfDate(new Date());
    const aim = best ? `Your best: ${plural(best.score, 'round')}` : '';
    this.root.replaceChildren(
      element('span', {}, `${isTodays ? "Today's Game," : 'Game number'} ${gameNumber}`),
      element('span', { class: 'aim' }, FOOTING_NOTES[footing] || aim),
      element('span', { class: 'muted' }, `Coach ${state(COACH)} (F2)`),
      element('span', { class: 'muted' }, `Auto-roll ${state(AUTO_PLAY)} (F3)`),
    );
  }
}
