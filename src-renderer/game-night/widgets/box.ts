import { RULES } from '../../../src-shared/game-night/rules';
import { ALL_TILES } from '../../../src-shared/game-night/shut-the-box';
import type { PayoutStep, ShutTheBoxView, Tiles } from '../../../src-shared/game-night/view';
import { element, panel } from '../../controls/element';
import { takeEveryClick } from '../../controls/input-guard';
import { die } from './die';
import { payoutStep } from './payout-step';

const { payouts, scoreHeading } = RULES['shut-the-box'];

/** The slot takes the clicks, because the tile rises from under the pointer. */
function slot(number: number): HTMLElement {
  const tile = element('div', { class: 'flip tile', role: 'img' }, panel('face', String(number)), panel('back'));
  const made = element('div', { class: 'slot', 'data-tile': String(number) }, tile);
  // A second click finds the tile down, or means it alone.
  takeEveryClick(made);
  return made;
}

/** The number of the tile that this is a part of, if any. */
export function tileAt(part: Element): number | null {
  const number = part.closest<HTMLElement>('.slot')?.dataset.tile;
  return number === undefined ? null : Number(number);
}

/** The tiles, the dice and the payout steps of Shut the Box. */
export class Box {
  readonly #slots = new Map(ALL_TILES.map((number) => [number, slot(number)]));
  readonly #dice = panel('dice');
  readonly #steps = new Map(payouts.toReversed().map((step) => [step.name, payoutStep(step.label, step)]));
  #rollOnShow = '';
  readonly root = panel(
    'pieces',
    element('div', { class: 'tile-row', role: 'group', 'aria-label': 'Tiles' }, ...this.#slots.values()),
    panel(
      'tray',
      this.#dice,
      panel(
        'legend',
        panel('steps', ...this.#steps.values()),
        element('p', {}, `${scoreHeading}, and what they return`),
      ),
    ),
  );

  show(round: ShutTheBoxView, payout: PayoutStep): void {
    for (const [number, { firstElementChild: tile }] of this.#slots) {
      tile!.ariaLabel = `Tile ${number}, ${round.up.includes(number) ? 'up' : 'down'}`;
    }
    this.mark('up', round.up);
    this.mark('offered', round.choices.flat());
    this.mark('lifted', []);
    this.mark('picked', []);
    for (const [name, step] of this.#steps) step.ariaCurrent = String(name === payout.name);
    this.#showDice(round);
  }

  /** Gives these tiles a mark, and takes it from the others. */
  mark(mark: 'up' | 'offered' | 'lifted' | 'picked', tiles: Tiles): void {
    for (const [number, piece] of this.#slots) piece.classList.toggle(mark, tiles.includes(number));
  }

  /** New dice tumble in, so they are made only for a new roll. */
  #showDice({ dice, rolls }: ShutTheBoxView): void {
    const roll = JSON.stringify([rolls, dice]);
    if (roll === this.#rollOnShow) return;
    this.#rollOnShow = roll;
    this.#dice.replaceChildren(...(dice ?? [null, null]).map(die));
  }
}
