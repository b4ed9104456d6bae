import { element, panel, uniqueId } from '../../controls/element';
import { actionButton, actionRow, backButton } from '../widgets/action-row';
import { rulesSheet } from '../widgets/rules-sheet';
import type { Commands, ViewAt } from './screen';

export class RulesScreen {
  readonly root: HTMLElement;
  readonly #title = element('h2');
  readonly #paper = element('div', { class: 'paper', id: uniqueId() });
  readonly #continue: HTMLButtonElement;

  constructor({ play }: Commands) {
    this.#continue = actionButton('&Continue', () => play({ type: 'continue' }));
    this.#continue.setAttribute('aria-describedby', this.#paper.id);
    const back = backButton('&Back', play);
    this.root = panel('screen', panel('felt', this.#title, this.#paper), actionRow(this.#continue, back));
  }

  show({ rules }: ViewAt<'rules'>): HTMLElement {
    this.#title.textContent = rules.title;
    this.#paper.replaceChildren(rulesSheet(rules));
    return this.#continue;
  }
}
