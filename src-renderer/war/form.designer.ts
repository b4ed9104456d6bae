import { button } from '../controls/button';
import { element, panel } from '../controls/element';
import { PictureBox } from '../controls/picture-box';
import { textBox } from '../controls/text-box';

export interface WarControls {
  readonly computerCard: PictureBox;
  readonly playerCard: PictureBox;
  readonly computerWins: HTMLInputElement;
  readonly playerWins: HTMLInputElement;
  readonly hands: HTMLElement;
  readonly result: HTMLElement;
  readonly status: HTMLInputElement;
  readonly draw: HTMLButtonElement;
  readonly newGame: HTMLButtonElement;
  readonly close: HTMLButtonElement;
}

export function initializeComponent(root: HTMLElement): WarControls {
  const [computerCard, playerCard] = [new PictureBox("Computer's card"), new PictureBox("Player's card")];
  const computerWins = textBox({ label: 'Computer # Wins', readOnly: true });
  const playerWins = textBox({ label: 'Player # Wins', readOnly: true });
  const status = element('input', { type: 'text', readonly: '', class: 'status', 'aria-label': 'Last hand' });
  const [hands, result] = [element('p', { class: 'hands' }), element('p', { class: 'result', tabindex: '-1' })];
  const [draw, newGame, close] = [button('&Draw'), button('&New Game'), button('&Close')];

  root.prepend(
    element(
      'main',
      {},
      element('h1', { class: 'screen-reader-only' }, 'War'),
      panel('seat', element('p', {}, 'Computer:'), computerCard.root),
      panel('seat', element('p', {}, 'Player:'), playerCard.root),
      panel('scores', element('p', {}, 'Current Scores:'), computerWins.root, playerWins.root, hands, result, status),
      panel('buttons', draw, newGame, close),
    ),
  );
  return {
    computerCard,
    playerCard,
    computerWins: computerWins.input,
    playerWins: playerWins.input,
    hands,
    result,
    status,
    draw,
    newGame,
    close,
  };
}
