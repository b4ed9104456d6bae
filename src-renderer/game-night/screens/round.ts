import { cardName } from '../../../src-shared/cards/deck';
import { comparisons } from '../../../src-shared/game-night/card-shark';
import { AUTO_PLAY } from '../../../src-shared/game-night/moves';
import type { RoundView } from '../../../src-shared/game-night/view';
import { sittingInWords, tilesInWords } from '../../../src-shared/game-night/words';
import { plural } from '../../../src-shared/plural';
import { element, panel } from '../../controls/element';
import { actionButton, actionRow, backButton } from '../widgets/action-row';
import { Box } from '../widgets/box';
import { CardRow, type PictureOf } from '../widgets/card-row';
import { Choices } from '../widgets/choices';
import { Summary } from '../widgets/summary';
import type { Commands, NightTable, ViewAt } from './screen';

type RoundAt = ViewAt<'play' | 'result' | 'end'>;
type Buttons = readonly HTMLButtonElement[];

function questionOf(round: RoundView, isAutomatic: boolean): string {
  if (round.game === 'card-shark') {
    return `Is the next card higher or lower than the ${round.cards.map(cardName).at(-1)}?`;
  }
  if (round.dice === null || round.choices.length === 0) return isAutomatic ? 'Rolling…' : 'Roll the dice.';
  const question = round.choices.length > 1 ? 'What will you turn down?' : 'That leaves one move.';
  return `You rolled ${tilesInWords(round.dice)}. ${question}`;
}

function whyOver(round: RoundView): string {
  if (round.game === 'shut-the-box') return round.score === 0 ? 'The box is shut!' : 'That roll leaves no move.';
  if (round.score === round.guesses.length) return 'The whole row!';
  const answer = comparisons(round.cards).at(-1);
  return `You guessed ${round.guesses.at(-1)}, but ${answer === 'equal' ? 'the ranks are equal' : `that card is ${answer}`}.`;
}

function headingOf(view: RoundAt): string {
  if (view.screen !== 'end') return view.rules.title;
  return view.ending === 'rent' ? `You made the rent in ${plural(view.rounds, 'round')}!` : 'Out of gil';
}

function leadOf(view: RoundAt): string {
  if (view.screen === 'play') return `${view.stake} gil at stake in round ${view.rounds + 1}`;
  return view.screen === 'result' ? sittingInWords(view.sitting) : '';
}

/** A round from its deal to its result. The pieces stay on the table throughout, so that they can be seen to turn. */
export class RoundScreen {
  readonly root: HTMLElement;
  readonly #heading = element('h2');
  readonly #lead = element('p', { class: 'lead' });
  readonly #prompt = element('p', { class: 'prompt', tabindex: '-1' });
  readonly #actions = actionRow();
  readonly #box = new Box();
  readonly #cards: CardRow;
  readonly #choices: Choices;
  readonly #summary: Summary;
  readonly #buttons: Readonly<Record<'guess' | 'roll' | 'result', Buttons>>;

  constructor(commands: Commands, pictureOf: PictureOf) {
    const { play } = commands;
    this.#cards = new CardRow(pictureOf);
    this.#choices = new Choices(this.#box, play);
    this.#summary = new Summary(commands);
    this.#buttons = {
      guess: [
        actionButton('H&igher', () => play({ type: 'guess', guess: 'higher' }), 'H', 'ArrowUp'),
        actionButton('L&ower', () => play({ type: 'guess', guess: 'lower' }), 'L', 'ArrowDown'),
      ],
      roll: [actionButton('&Roll', () => play({ type: 'roll' }), 'R')],
      result: [actionButton('Play &Again', () => play({ type: 'again' }), 'A'), backButton('Back to &Menu', play)],
    };
    const felt = panel('felt', panel('banner', this.#heading, this.#lead), this.#cards.root, this.#box.root);
    this.root = panel('screen', felt, this.#prompt, this.#actions, this.#summary.root);
  }

  show(view: RoundAt, table: NightTable): HTMLElement {
    const isAutomatic = table.options.includes(AUTO_PLAY);
    const prompt =
      view.screen === 'play' ? questionOf(view.round, isAutomatic) : `${whyOver(view.round)} ${view.summary}`;
    this.root.dataset.stage = view.screen;
    this.root.dataset.payout = view.screen === 'play' ? '' : view.payout.name;
    this.#heading.textContent = headingOf(view);
    this.#lead.textContent = leadOf(view);
    this.#prompt.textContent = prompt;
    this.#choices.onPick = (advice) => (this.#prompt.textContent = advice ?? prompt);
    this.#showPieces(view);
    this.#actions.hidden = view.screen === 'end';
    this.#summary.root.hidden = view.screen !== 'end';
    if (view.screen === 'end') this.#summary.show(view, table);

    const buttons = this.#buttonsFor(view, isAutomatic);
    if (buttons[0] !== this.#actions.firstElementChild) this.#actions.replaceChildren(...buttons);
    // A result gives no button the focus, so that an Enter or a Space too many cannot wipe it.
    if (view.screen !== 'play') return this.#prompt;
    const focused = buttons.find((offered) => offered === document.activeElement);
    return this.#choices.findPointed() ?? focused ?? buttons[0] ?? this.#prompt;
  }

  #showPieces({ round, payout }: RoundAt): void {
    this.#cards.root.hidden = round.game !== 'card-shark';
    this.#box.root.hidden = round.game !== 'shut-the-box';
    if (round.game === 'card-shark') this.#cards.show(round);
    else this.#box.show(round, payout);
  }

  #buttonsFor({ screen, round }: RoundAt, isAutomatic: boolean): Buttons {
    const choices = this.#choices.offer(round.game === 'shut-the-box' ? round.choices : []);
    if (screen !== 'play') return screen === 'result' ? this.#buttons.result : [];
    if (round.game === 'card-shark') return this.#buttons.guess;
    // Where the dice roll by themselves, a click on Roll could come just too late, and fall on a move.
    return choices.length > 0 || isAutomatic ? choices : this.#buttons.roll;
  }
}
