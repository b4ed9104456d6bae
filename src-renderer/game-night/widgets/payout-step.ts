import type { PayoutStep } from '../../../src-shared/game-night/view';
import { element } from '../../controls/element';

/** Says what a score returns, in the colour of its payout. */
export function payoutStep(score: string, { name, times }: PayoutStep): HTMLElement {
  return element('div', { class: 'step', 'data-times': String(times) }, element('b', {}, score), ` ${name}`);
}
