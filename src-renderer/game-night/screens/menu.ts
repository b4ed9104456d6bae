import { DECK_SIZE } from '../../../src-shared/cards/deck';
import type { GameId } from '../../../src-shared/game-night/moves';
import { element, panel } from '../../controls/element';
import { PictureBox } from '../../controls/picture-box';
import { actionButton, actionRow } from '../widgets/action-row';
import type { PictureOf } from '../widgets/card-row';
import { die } from '../widgets/die';
import type { Commands, ViewAt } from './screen';

/** The deck ends with the queen, king and ace of spades. */
const FANNED_CARDS = [DECK_SIZE - 3, DECK_SIZE - 2, DECK_SIZE - 1];

function fan(pictureOf: PictureOf): HTMLElement {
  const cards = FANNED_CARDS.map((card) => {
    const picture = new PictureBox();
    picture.show(pictureOf(card));
    return picture.root;
  });
  return panel('emblem fan', ...cards);
}

function offer(emblem: HTMLElement, line: string, choose: HTMLButtonElement): HTMLElement {
  emblem.ariaHidden = 'true';
  return panel('offer', emblem, element('p', {}, line), choose);
}

export class MenuScreen {
  readonly root: HTMLElement;
  readonly #heading = element('h2');
  readonly #summary = element('p', { class: 'lead' });
  readonly #games: Readonly<Record<GameId, HTMLButtonElement>>;

  constructor({ play, newNight, leave }: Commands, pictureOf: PictureOf) {
    this.#games = {
      'card-shark': actionButton('&Card Shark', () => play({ type: 'choose', game: 'card-shark' }), '1'),
      'shut-the-box': actionButton('&Shut the Box', () => play({ type: 'choose', game: 'shut-the-box' }), '2'),
    };
    const offers = panel(
      'offers',
      offer(fan(pictureOf), 'Higher or lower, ten times in a row?', this.#games['card-shark']),
      offer(panel('emblem dice', die(5), die(3)), 'Two dice against twelve tiles.', this.#games['shut-the-box']),
    );
    this.root = panel(
      'screen',
      panel('felt', this.#heading, this.#summary, offers),
      actionRow(actionButton('&New Night', newNight), actionButton('&Leave', leave)),
    );
  }

  show({ summary, sitting, rounds }: ViewAt<'menu'>): HTMLElement {
    this.#heading.textContent = rounds === 0 ? 'Good evening!' : `Choose your game for round ${rounds + 1}`;
    this.#summary.textContent = summary;
    return this.#games[sitting?.game ?? 'card-shark'];
  }
}
