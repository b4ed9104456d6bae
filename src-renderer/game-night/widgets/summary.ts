import { sittingInWords } from '../../../src-shared/game-night/words';
import { plural } from '../../../src-shared/plural';
import { element, panel } from '../../controls/element';
import { groupBox } from '../../controls/group-box';
import { FOOTING_NOTES } from '../../games/footing';
import type { Commands, NightTable, ViewAt } from '../screens/screen';
import { actionButton } from './action-row';
import { pursePlot } from './purse-plot';

export function bestInWords({ gameNumber, footing, best }: NightTable): string {
  if (footing === 'regular' && best?.gameNumber === gameNumber) return 'That is a new personal best!';
  const standing = best ? `Your best is ${plural(best.score, 'round')}.` : '';
  return `${FOOTING_NOTES[footing]} ${standing}`.trim();
}

/** How the night went. Its buttons stand aside from those of the round, where a click too many would fall. */
export class Summary {
  readonly #story = panel('story');
  readonly root: HTMLElement;

  constructor({ newNight, leave }: Commands) {
    const buttons = panel('actions', actionButton('&New Night', newNight), actionButton('&Leave', leave));
    this.root = groupBox('Your night', 'summary', this.#story, buttons);
  }

  show({ purses, farewell, sitting }: ViewAt<'end'>, table: NightTable): void {
    const lines = [farewell, `Last sitting: ${sittingInWords(sitting)}`, bestInWords(table)];
    this.#story.replaceChildren(pursePlot(purses), panel('facts', ...lines.map((line) => element('p', {}, line))));
  }
}
