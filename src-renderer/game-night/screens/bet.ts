import { readBet } from '../../../src-shared/game-night/bet';
import { adviseBet } from '../../../src-shared/game-night/coach/bets';
import { purseInWords } from '../../../src-shared/game-night/words';
import { button } from '../../controls/button';
import { element, panel, uniqueId } from '../../controls/element';
import { textBox } from '../../controls/text-box';
import { actionButton, actionRow, backButton } from '../widgets/action-row';
import { payoutTable } from '../widgets/rules-sheet';
import type { Commands, ViewAt } from './screen';

/** A button that places its bet at once. */
class QuickBet {
  readonly root: HTMLButtonElement;
  readonly #amount = element('span');
  #stake: number | null = null;

  constructor(text: string, play: Commands['play']) {
    this.root = actionButton(text, () => play({ type: 'bet', text: String(this.#stake) }));
    this.root.append(this.#amount);
  }

  offer(stake: number | null): void {
    this.#stake = stake;
    this.#amount.textContent = stake === null ? '' : ` (${stake})`;
    this.root.disabled = stake === null;
  }
}

export class BetScreen {
  readonly root: HTMLElement;
  onTyped: () => void = () => {};
  readonly #title = element('h2');
  readonly #purse = element('p', { class: 'lead' });
  readonly #paper = panel('paper');
  readonly #allowed = element('p', { class: 'prompt', id: uniqueId() });
  readonly #input: HTMLInputElement;
  readonly #quick: Readonly<Record<'same' | 'half' | 'all' | 'advised', QuickBet>>;

  constructor({ play }: Commands) {
    const { root: field, input } = textBox({ label: 'B&et' });
    input.inputMode = 'numeric';
    input.setAttribute('aria-describedby', this.#allowed.id);
    input.addEventListener('input', () => this.onTyped());
    this.#input = input;
    this.#quick = {
      same: new QuickBet('&Same Bet', play),
      half: new QuickBet('Hal&f', play),
      all: new QuickBet('All &In', play),
      advised: new QuickBet("&Coach's Bet", play),
    };
    this.root = element(
      'form',
      { class: 'screen' },
      panel('felt', panel('banner', this.#title, this.#purse), this.#paper),
      this.#allowed,
      actionRow(...Object.values(this.#quick).map(({ root }) => root)),
      actionRow(field, button('&Place Bet', 'submit'), backButton('&Back', play)),
    );
    this.root.addEventListener('submit', (event) => {
      event.preventDefault();
      play({ type: 'bet', text: input.value });
    });
  }

  /** The box offers the last bet, selected, so that typing replaces it. */
  show({ rules, purse, allowed, lastBet }: ViewAt<'bet'>): HTMLElement {
    this.#title.textContent = rules.title;
    this.#purse.textContent = `${purseInWords(purse)} How much will you stake?`;
    this.#paper.replaceChildren(payoutTable(rules));
    this.#quick.same.offer(lastBet);
    this.#quick.half.offer(Math.ceil(purse / 2));
    this.#quick.all.offer(purse);
    this.#input.value = String(lastBet ?? '');
    this.#input.select();
    this.#say(allowed, false);
    return this.#input;
  }

  /** Adds the coach's bet to the buttons, or takes it away. */
  advise({ rules, purse }: ViewAt<'bet'>, isCoached: boolean): void {
    const { advised } = this.#quick;
    if (!isCoached && advised.root === document.activeElement) this.#input.focus();
    advised.root.hidden = !isCoached;
    advised.offer(isCoached ? adviseBet(rules.id, purse).stake : null);
  }

  /** The bet in the box, if it is one that may be placed. */
  typedStake(purse: number): number | null {
    const bet = readBet(this.#input.value, purse);
    return 'stake' in bet ? bet.stake : null;
  }

  refuse(refusal: string): void {
    this.#say(refusal, true);
    this.#input.focus();
    this.#input.select();
  }

  #say(text: string, isMistake: boolean): void {
    this.#allowed.textContent = text;
    this.#allowed.classList.toggle('mistake', isMistake);
    this.#input.ariaInvalid = String(isMistake);
  }
}
