import { adviseBet, chanceOfBet, HORIZON, type BetAdvice } from '../../../src-shared/game-night/coach/bets';
import { adviseGuess } from '../../../src-shared/game-night/coach/card-shark';
import { adviseChoices, worthOfTiles } from '../../../src-shared/game-night/coach/shut-the-box';
import type { GameId } from '../../../src-shared/game-night/moves';
import { RULES } from '../../../src-shared/game-night/rules';
import type { CardSharkView, NightView, ShutTheBoxView } from '../../../src-shared/game-night/view';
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
  const figuresOf = (worth: number): string => `${worth.toFixed(4)} (${(worth * stake).toFixed(2)} gil)`;
  const choices = adviseChoices(round).map(({ tiles, worth, best }) => ({
    move: `Turn down ${tilesInWords(tiles)}`,
    figures: figuresOf(worth),
    best,
  }));
  return {
    about: 'What each move returns on average, in stakes, with best play after it',
    tips: choices.length > 0 ? choices : [{ move: 'Roll', figures: figuresOf(worthOfTiles(round.up)) }],
  };
}

const ABOUT_BETS = `The chance of the rent within ${HORIZON} more rounds, with best play for that deadline`;

/** The best bet on each game. */
function gameTips(purse: number): (Tip & BetAdvice)[] {
  const bets = Object.values(RULES).map(({ id }) => adviseBet(id, purse));
  const most = Math.max(...bets.map(({ chance }) => chance));
  return bets.map((bet) => ({
    ...bet,
    move: `${bet.stake} gil on ${RULES[bet.game].title}`,
    figures: bet.chance.toFixed(6),
    best: bet.chance === most,
  }));
}

/** The best bet on this game, or on the other if that is better; the bet in the box; and all in. */
function betTips(game: GameId, purse: number, typed: number | null): Tip[] {
  const tip = (move: string, stake: number): Tip => ({ move, figures: chanceOfBet(game, purse, stake).toFixed(6) });
  return [
    ...gameTips(purse).filter((bet) => bet.game === game || bet.best),
    tip('All in', purse),
    ...(typed === null ? [] : [tip(`Your ${typed} gil`, typed)]),
  ];
}

function adviceOn(view: NightView, typed: number | null): Advice | null {
  if (view.screen === 'menu' || view.screen === 'result') return { about: ABOUT_BETS, tips: gameTips(view.purse) };
  if (view.screen === 'bet') return { about: ABOUT_BETS, tips: betTips(view.rules.id, view.purse, typed) };
  if (view.screen !== 'play') return null;
  return view.round.game === 'card-shark' ? cardAdvice(view.round) : boxAdvice(view.round, view.stake);
}

const headingOf = ({ move, best }: Tip): string => (best ? `${move} (best)` : move);

function tipItem(tip: Tip): HTMLElement {
  return element('li', tip.best ? { class: 'best' } : {}, element('b', {}, headingOf(tip)), ` ${tip.figures}`);
}

/** Works from the view alone, which holds no card or die that is still to come. */
export class Coach {
  readonly #advice = panel('advice');
  readonly root = groupBox('Coach', 'coach', this.#advice);

  /** `typed` is the stake in the bet box. Returns the advice in words, for a screen reader. */
  show(view: NightView | null, typed: number | null): string {
    const advice = view && adviceOn(view, typed);
    this.root.hidden = advice === null;
    if (advice === null) return '';
    const { about, tips } = advice;
    this.#advice.replaceChildren(element('p', { class: 'muted' }, about), element('ul', {}, ...tips.map(tipItem)));
    return `Coach: ${tips.map((tip) => `${headingOf(tip)}, ${tip.figures}.`).join(' ')}`;
  }
}
