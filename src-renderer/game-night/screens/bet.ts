import { purseInWords } from '../../../src-shared/game-night/words';
import { button } from '../../controls/button';
import { element, panel, uniqueId } from '../../controls/element';
import { textBox } from '../../controls/text-box';
import { actionButton, actionRow } from '../widgets/action-row';
import { payoutTable } from '../widgets/rules-sheet';
import type { Commands, ViewAt } from './screen';

export class BetScreen {
  readonly root: HTMLElement;
  readonly #title = element('h2');
  readonly #purse = element('p', { class: 'lead' });
  readonly #paper = panel('paper');
  readonly #allowed = element('p', { class: 'prompt', id: uniqueId() });
  readonly #input: HTMLInputElement;

  constructor({ play }: Commands) {
    const { root: field, input } = textBox({ label: 'B&et' });
    input.inputMode = 'numeric';
    input.setAttribute('aria-describedby', this.#allowed.id);
    this.#input = input;
    const back = actionButton('&Back', () => play({ type: 'back' }));
    this.root = element(
      'form',
      { class: 'screen' },
      panel('felt', this.#title, this.#purse, this.#paper),
      this.#allowed,
      actionRow(field, button('&Place Bet', 'submit'), back),
    );
    this.root.addEventListener('submit', (event) => {
      event.preventDefault();
      play({ type: 'bet', text: input.value });
    });
  }

  /** The box starts empty, so that one Enter too many stakes nothing. */
  show({ rules, purse, allowed }: ViewAt<'bet'>): HTMLElement {
    this.#title.textContent = rules.title;
    this.#purse.textContent = `${purseInWords(purse)} How much will you stake?`;
    this.#paper.replaceChildren(payoutTable(rules));
    this.#input.value = '';
    this.#say(allowed, false);
    return this.#input;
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
