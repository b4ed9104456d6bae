import type { Table } from '../../src-shared/games/game';
import { DECK_DEALT, describeHand, HAND_STATUS, HANDS_IN_DECK, type WarView } from '../../src-shared/war/war';
import { announce } from '../controls/announcer';
import { onClick } from '../controls/button';
import { element } from '../controls/element';
import { takeEveryClick } from '../controls/input-guard';
import { messageBox } from '../controls/message-box';
import { loadCardPictures } from '../games/card-pictures';
import { connectGame } from '../games/client';
import { initializeComponent } from './form.designer';

const RULES = [
  'Draw deals two cards: the first to the computer, the second to you.',
  'The higher rank wins a point. Aces are high, and equal ranks score nothing.',
  `The deck lasts for ${HANDS_IN_DECK} hands. Whoever has won more of them wins the game.`,
];

const pictureOf = await loadCardPictures();
const controls = initializeComponent(document.body);

function show({ lastHand, wins, handsDealt, result }: WarView): void {
  controls.computerCard.show(lastHand && pictureOf(lastHand.computer));
  controls.playerCard.show(lastHand && pictureOf(lastHand.player));
  controls.computerWins.value = lastHand ? String(wins.computer) : '';
  controls.playerWins.value = lastHand ? String(wins.player) : '';
  controls.hands.textContent = `Hands dealt: ${handsDealt} of ${HANDS_IN_DECK}`;
  controls.result.textContent = result;
  controls.status.value = lastHand ? HAND_STATUS[lastHand.winner] : '';
  controls.draw.disabled = result !== null;
}

function describe({ gameNumber, view: { lastHand, wins, handsDealt } }: Table<WarView>): string {
  if (!lastHand) return `New game, number ${gameNumber}.`;
  const score = `Computer ${wins.computer}, player ${wins.player}`;
  return `${describeHand(lastHand)} ${score}, after hand ${handsDealt} of ${HANDS_IN_DECK}.`;
}

function render(table: Table<WarView>, previous: Table<WarView> | null): void {
  if (previous?.gameNumber === table.gameNumber && previous.view.handsDealt === table.view.handsDealt) return;
  const { lastHand, result } = table.view;
  show(table.view);
  announce(describe(table));
  if (!previous || !lastHand) controls.draw.focus();
  if (result === null) return;
  // The box hands the focus back to where it was. On a button, a key too many would wipe the result.
  controls.result.focus();
  void messageBox('Game Over', `${DECK_DEALT}\n${result}`, describe(table));
}

const game = connectGame({ name: 'war', rules: RULES.map((rule) => element('p', {}, rule)), render });
takeEveryClick(controls.draw);
onClick(controls.draw, () => game.play('draw'));
onClick(controls.newGame, () => game.newGame());
onClick(controls.close, () => window.close());
