import { cardName } from '../../../src-shared/cards/deck';
import { comparisons } from '../../../src-shared/game-night/card-shark';
import type { RoundView, Tiles } from '../../../src-shared/game-night/view';
import { sittingInWords, tilesInWords } from '../../../src-shared/game-night/words';
import { element, panel } from '../../controls/element';
import { actionButton, actionRow } from '../widgets/action-row';
import { Box } from '../widgets/box';
import { CardRow, type PictureOf } from '../widgets/card-row';
import type { Commands, ViewAt } from './screen';

type RoundAt = ViewAt<'play' | 'result' | 'end'>;
type Buttons = readonly HTMLButtonElement[];

function questionOf(round: RoundView): string {
  if (round.game === 'card-shark') {
    return `Is the next card higher or lower than the ${round.cards.map(cardName).at(-1)}?`;
  }
  if (round.dice === null || round.choices.length === 0) return 'Roll the dice.';
  return `You rolled ${tilesInWords(round.dice)}. What will you turn down?`;
}

function whyOver(round: RoundView): string {
  if (round.game === 'shut-the-box') return round.score === 0 ? 'The box is shut!' : 'That roll leaves no move.';
  if (round.score === round.guesses.length) return 'The whole row!';
  const answer = comparisons(round.cards).at(-1);
  return answer === 'equal' ? 'An equal rank counts as wrong.' : `That card is ${answer}.`;
}

function headingOf(view: RoundAt): string {
  if (view.screen !== 'end') return view.rules.title;
  return view.ending === 'rent' ? 'You made the rent!' : 'Out of gil';
}

function leadOf(view: RoundAt): string {
  if (view.screen === 'play') return `${view.stake} gil at stake`;
  return view.screen === 'end' ? view.farewell : sittingInWords(view.sitting);
}

function promptOf(view: RoundAt): string {
  return view.screen === 'play' ? questionOf(view.round) : `${whyOver(view.round)} ${view.summary}`;
}

/** A round from its deal to its result. The pieces stay on the table throughout, so that they can be seen to turn. */
export class RoundScreen {
  readonly root: HTMLElement;
  readonly #heading = element('h2');
  readonly #lead = element('p', { class: 'lead' });
  readonly #prompt = element('p', { class: 'prompt' });
  readonly #actions = actionRow();
  readonly #box = new Box();
  readonly #cards: CardRow;
  readonly #play: Commands['play'];
  readonly #buttons: Readonly<Record<'guess' | 'roll' | 'result' | 'end', Buttons>>;

  constructor({ play, newNight, leave }: Commands, pictureOf: PictureOf, coach: HTMLElement) {
    this.#play = play;
    this.#cards = new CardRow(pictureOf);
    this.#buttons = {
      guess: [
        actionButton('H&igher', () => play({ type: 'guess', guess: 'higher' })),
        actionButton('L&ower', () => play({ type: 'guess', guess: 'lower' })),
      ],
      roll: [actionButton('&Roll', () => play({ type: 'roll' }))],
      result: [
        actionButton('Play &Again', () => play({ type: 'again' })),
        actionButton('Back to &Menu', () => play({ type: 'back' })),
      ],
      end: [actionButton('&New Night', newNight), actionButton('&Leave', leave)],
    };
    const felt = panel('felt', panel('banner', this.#heading, this.#lead), this.#cards.root, this.#box.root);
    this.root = panel('screen', felt, coach, this.#prompt, this.#actions);
  }

  show(view: RoundAt): HTMLElement | undefined {
    this.root.dataset.stage = view.screen;
    this.root.dataset.payout = view.screen === 'play' ? '' : view.payout.name;
    this.#heading.textContent = headingOf(view);
    this.#lead.textContent = leadOf(view);
    this.#prompt.textContent = promptOf(view);
    this.#showPieces(view);

    const buttons = this.#buttonsFor(view);
    if (buttons[0] !== this.#actions.firstElementChild) this.#actions.replaceChildren(...buttons);
    return buttons.find((offered) => offered === document.activeElement) ?? buttons[0];
  }

  #showPieces({ round, payout }: RoundAt): void {
    this.#cards.root.hidden = round.game !== 'card-shark';
    this.#box.root.hidden = round.game !== 'shut-the-box';
    if (round.game === 'card-shark') this.#cards.show(round);
    else this.#box.show(round, payout);
  }

  #buttonsFor({ screen, round }: RoundAt): Buttons {
    if (screen !== 'play') return this.#buttons[screen];
    if (round.game === 'card-shark') return this.#buttons.guess;
    return round.choices.length > 0 ? round.choices.map((tiles) => this.#choiceButton(tiles)) : this.#buttons.roll;
  }

  #choiceButton(tiles: Tiles): HTMLButtonElement {
    const choice = actionButton(`Turn down ${tilesInWords(tiles)}`, () => this.#play({ type: 'turn-down', tiles }));
    choice.addEventListener('focus', () => this.#box.point(tiles));
    // The focus follows the pointer, so that the lifted tiles are those of both a click and Enter.
    choice.addEventListener('pointermove', () => choice.focus());
    return choice;
  }
}
