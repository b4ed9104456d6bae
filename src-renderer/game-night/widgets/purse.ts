import type { NightView } from '../../../src-shared/game-night/view';
import { element, panel, setText } from '../../controls/element';
import { textBox } from '../../controls/text-box';

/** The purse, and how far it is from the rent. */
export class Purse {
  readonly #box = textBox({ label: 'Purse', readOnly: true });
  readonly #bar = element('progress', { 'aria-label': 'Way to the rent' });
  readonly #toGo = element('p');
  readonly parts = [panel('row purse', this.#box.root, 'gil'), panel('rent', this.#toGo, this.#bar)];

  show({ purse, rent }: NightView): void {
    this.#box.input.value = String(purse);
    this.#bar.max = rent;
    this.#bar.value = purse;
    setText(
      this.#toGo,
      purse < rent ? `${rent - purse} more for the rent of ${rent}` : `The rent of ${rent} is covered`,
    );
  }
}
