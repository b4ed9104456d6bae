import { payoutFor, ROW_LENGTH } from '../../../src-shared/game-night/rules';
import type { CardSharkView } from '../../../src-shared/game-night/view';
import { element, panel } from '../../controls/element';
import { PictureBox, type Picture } from '../../controls/picture-box';
import { payoutStep } from './payout-step';

export type PictureOf = (card: number) => Picture;

/** Card n is turned by guess n, so the step under it says what n right guesses return. */
function createPlace(score: number): { picture: PictureBox; card: HTMLElement; step: HTMLElement } {
  const picture = new PictureBox(score === 0 ? 'First card' : `Card ${score}`);
  picture.root.classList.add('face');
  return {
    picture,
    card: panel('flip card', picture.root, panel('back')),
    step: payoutStep(String(score), payoutFor('card-shark', score)),
  };
}

/** The cards and the payout steps of Card Shark. */
export class CardRow {
  readonly #pictureOf: PictureOf;
  readonly #places = Array.from({ length: 1 + ROW_LENGTH }, (_, score) => createPlace(score));
  readonly root = panel(
    'legend',
    element(
      'ol',
      { class: 'card-row', 'aria-label': 'Cards' },
      ...this.#places.map(({ card, step }) => element('li', {}, card, step)),
    ),
    element('p', {}, 'Right guesses, and what they return'),
  );

  constructor(pictureOf: PictureOf) {
    this.#pictureOf = pictureOf;
  }

  show({ cards, score }: CardSharkView): void {
    for (const [place, { picture, card, step }] of this.#places.entries()) {
      const face = cards[place];
      picture.show(face === undefined ? { name: 'face down', url: null } : this.#pictureOf(face));
      card.classList.toggle('up', face !== undefined);
      card.classList.toggle('latest', place === cards.length - 1);
      card.classList.toggle('wrong', place > score);
      step.ariaCurrent = String(place === score);
    }
  }
}
