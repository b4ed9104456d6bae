import { OPENING_PURSE, RENT, RULES } from '../../src-shared/game-night/rules';
import type { NightView } from '../../src-shared/game-night/view';
import { purseInWords } from '../../src-shared/game-night/words';
import type { Table } from '../../src-shared/games/game';
import { announce } from '../controls/announcer';
import { element } from '../controls/element';
import { askYesNo, messageBox } from '../controls/message-box';
import { loadCardPictures } from '../games/card-pictures';
import { connectGame } from '../games/client';
import { initializeComponent } from './form.designer';
import type { Commands } from './screens/screen';
import { rulesSheet } from './widgets/rules-sheet';
import './widgets/pieces.css';

type NightTable = Table<NightView>;

const ABANDONING = { title: 'New Night', question: `Give up this night and start again with ${OPENING_PURSE} gil?` };
const HELP = [
  element('p', {}, `You come with ${OPENING_PURSE} gil and need ${RENT} for the rent. One purse serves both games.`),
  ...Object.values(RULES).flatMap((rules) => [element('h3', {}, rules.title), rulesSheet(rules)]),
];

let current: NightTable | null = null;

const commands: Commands = {
  play: (move) => game.play(move),
  newNight: () => game.newGame(),
  async askForNewNight() {
    // The client asks only about a night that has begun.
    if (current?.inProgress || (await askYesNo(ABANDONING.title, ABANDONING.question))) await game.newGame();
  },
  async leave() {
    if (!current) return;
    const { purse, screen } = current.view;
    const parting = screen === 'end' ? 'Thank you for playing.' : 'The night is kept for your return.';
    await messageBox('Good Night', `${purseInWords(purse)}\n${parting}`);
    window.close();
  },
};

const controls = initializeComponent(document.body, commands, await loadCardPictures());

function showOn<View>(screen: { root: HTMLElement; show(view: View): HTMLElement | undefined }, view: View): void {
  if (!screen.root.isConnected) {
    controls.stage.replaceChildren(screen.root);
    controls.stage.scrollTop = 0;
  }
  // Rules that do not fit are read from the top.
  screen.show(view)?.focus({ preventScroll: screen === controls.screens.rules });
}

function showScreen(view: NightView): void {
  const { menu, rules, bet, round } = controls.screens;
  if (view.screen === 'menu') showOn(menu, view);
  else if (view.screen === 'rules') showOn(rules, view);
  else if (view.screen === 'bet') showOn(bet, view);
  else showOn(round, view);
}

const isCoached = (table: NightTable | null): boolean => table?.options.includes('coach') === true;
const positionOf = (table: NightTable | null): string => JSON.stringify([table?.gameNumber, table?.view]);

/** A table also comes when a move is refused or the coach is called, and must not then disturb the screen. */
function render(table: NightTable, previous: NightTable | null): void {
  const { view, gameNumber, refusal } = table;
  const hasMoved = positionOf(table) !== positionOf(previous);
  const advice = controls.coach.show(isCoached(table) && view.screen === 'play' ? view : null);
  current = table;
  controls.purse.show(view);
  controls.strip.gameNumber.textContent = `Game number ${gameNumber}`;
  controls.strip.coach.textContent = `Coach ${isCoached(table) ? 'on' : 'off'} (F2)`;
  if (hasMoved) {
    showScreen(view);
    announce(view.announcement);
  }
  if (advice && (hasMoved || !isCoached(previous))) announce(advice);
  if (refusal !== null && view.screen === 'bet') {
    controls.screens.bet.refuse(refusal);
    announce(refusal);
  }
}

const game = connectGame({ name: 'game-night', rules: HELP, abandoning: ABANDONING, render });
