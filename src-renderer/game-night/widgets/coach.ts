import { adviseGuess } from '../../../src-shared/game-night/coach/card-shark';
import { adviseChoices, worthOfTiles } from '../../../src-shared/game-night/coach/shut-the-box';
import type { CardSharkView, RoundOnShow, ShutTheBoxView } from '../../../src-shared/game-night/view';
import { tilesInWords } from '../../../src-shared/game-night/words';
import { element, panel } from '../../controls/element';
import { groupBox } from '../../controls/group-box';

interface Tip {
  readonly move: string;
  readonly figures: string;
  readonly best?: boolean;
}

interface Advice {
  readonly about: string;
  readonly tips: readonly Tip[];
}

function cardAdvice(round: CardSharkView): Advice {
  const advice = adviseGuess(round);
  const about = 'The chances of the next card, from those not yet seen';
  if (!advice) return { about, tips: [] };
  const tip = (side: keyof typeof advice.cards, move: string): Tip => ({
    move,
    figures: `${advice.cards[side]} in ${advice.unseen} (${(100 * advice.chances[side]).toFixed(1)}%)`,
    best: side === advice.best,
  });
  return { about, tips: [tip('higher', 'Higher'), tip('lower', 'Lower'), tip('equal', 'Equal, which loses')] };
}

function boxAdvice(round: ShutTheBoxView, stake: number): Advice {
  const figuresOf = (worth: number): string => `${worth.toFixed(4)} × stake (${(worth * stake).toFixed(2)} gil)`;
  const choices = adviseChoices(round).map(({ tiles, worth, best }) => ({
    move: `Turn down ${tilesInWords(tiles)}`,
    figures: figuresOf(worth),
    best,
  }));
  return {
    about: 'What each move returns on average, with best play after it',
    tips: choices.length > 0 ? choices : [{ move: 'Roll', figures: figuresOf(worthOfTiles(round.up)) }],
  };
}

const headingOf = ({ move, best }: Tip): string => (best ? `${move} (best)` : move);

function tipItem(tip: Tip): HTMLElement {
  return element('li', tip.best ? { class: 'best' } : {}, element('b', {}, headingOf(tip)), ` ${tip.figures}`);
}

/** Works from the view alone, which holds no card or die that is still to come. */
export class Coach {
  readonly #advice = panel('advice');
  readonly root = groupBox('Coach', 'coach', this.#advice);

  /** Returns the advice in words, for a screen reader. */
  show(table: RoundOnShow | null): string {
    this.root.hidden = table === null;
    if (table === null) return '';
    const { round, stake } = table;
    const { about, tips } = round.game === 'card-shark' ? cardAdvice(round) : boxAdvice(round, stake);
    this.#advice.replaceChildren(element('p', { class: 'muted' }, about), element('ul', {}, ...tips.map(tipItem)));
    return `Coach: ${tips.map((tip) => `${headingOf(tip)}, ${tip.figures}.`).join(' ')}`;
  }
}
