import { RULES } from '../../../src-shared/game-night/rules';
import { ALL_TILES } from '../../../src-shared/game-night/shut-the-box';
import type { PayoutStep, ShutTheBoxView, Tiles } from '../../../src-shared/game-night/view';
import { element, panel } from '../../controls/element';
import { die } from './die';
import { payoutStep } from './payout-step';

const { payouts, scoreHeading } = RULES['shut-the-box'];

function tile(number: number): HTMLElement {
  return element('div', { class: 'flip tile', role: 'img' }, panel('face', String(number)), panel('back'));
}

/** The tiles, the dice and the payout steps of Shut the Box. */
export class Box {
  readonly #tiles = new Map(ALL_TILES.map((number) => [number, tile(number)]));
  readonly #dice = panel('dice');
  readonly #steps = new Map(payouts.toReversed().map((step) => [step.name, payoutStep(step.label, step)]));
  #rollOnShow = '';
  readonly root = panel(
    'pieces',
    element('div', { class: 'tile-row', role: 'group', 'aria-label': 'Tiles' }, ...this.#tiles.values()),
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
    for (const [number, piece] of this.#tiles) {
      const isUp = round.up.includes(number);
      piece.classList.toggle('down', !isUp);
      piece.ariaLabel = `Tile ${number}, ${isUp ? 'up' : 'down'}`;
    }
    for (const [name, step] of this.#steps) step.ariaCurrent = String(name === payout.name);
    this.point([]);
    this.#showDice(round);
  }

  /** Lifts the tiles that a move would turn down. */
  point(tiles: Tiles): void {
    for (const [number, piece] of this.#tiles) piece.classList.toggle('chosen', tiles.includes(number));
  }

  /** New dice tumble in, so they are made only for a new roll. */
  #showDice({ dice, rolls }: ShutTheBoxView): void {
    const roll = JSON.stringify([rolls, dice]);
    if (roll === this.#rollOnShow) return;
    this.#rollOnShow = roll;
    this.#dice.replaceChildren(...(dice ?? [null, null]).map(die));
  }
}
