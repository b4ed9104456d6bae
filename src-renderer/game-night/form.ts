import { AUTO_PLAY } from '../../src-shared/game-night/moves';
import { NOT_NOW } from '../../src-shared/game-night/play';
import { OPENING_PURSE, RENT, RULES } from '../../src-shared/game-night/rules';
import { purseInWords } from '../../src-shared/game-night/words';
import { COACH } from '../../src-shared/games/game';
import { announce } from '../controls/announcer';
import { element } from '../controls/element';
import { messageBox } from '../controls/message-box';
import { loadCardPictures } from '../games/card-pictures';
import { connectGame } from '../games/client';
import { autoPlayer } from './auto-play';
import { initializeComponent } from './form.designer';
import { takeKeys } from './keys';
import type { Commands, NightTable } from './screens/screen';
import { rulesSheet } from './widgets/rules-sheet';
import { bestInWords } from './widgets/summary';
import './widgets/panels.css';
import './widgets/pieces.css';

const ABANDONING = {
  title: 'New Night',
  question: `Give up this night and start again with ${OPENING_PURSE} gil?\nIt will be counted as abandoned.`,
};
const AIM = `You come with ${OPENING_PURSE} gil and need ${RENT} for the rent, in as few rounds as you can. One purse serves both games. A replayed or coached night sets no personal best.`;
const HELP = [
  element('p', {}, AIM),
  ...Object.values(RULES).flatMap((rules) => [element('h3', {}, rules.title), rulesSheet(rules)]),
];

let current: NightTable | null = null;

const commands: Commands = {
  play: (move) => game.play(move),
  newNight: () => game.newGame(),
  async leave() {
    if (!current) return;
    const { purse, screen } = current.view;
    const parting = screen === 'end' ? 'Thank you for playing.' : 'The night is kept for your return.';
    await messageBox('Good Night', `${purseInWords(purse)}\n${parting}`);
    window.close();
  },
};

const controls = initializeComponent(document.body, commands, await loadCardPictures());
const followAutomatically = autoPlayer(commands.play);

const has = (table: NightTable | null, option: string): boolean => table?.options.includes(option) === true;
const positionOf = (table: NightTable | null): string => JSON.stringify([table?.gameNumber, table?.view]);

interface Screen<View> {
  readonly root: HTMLElement;
  show(view: View, table: NightTable): HTMLElement;
}

function showOn<View>(screen: Screen<View>, view: View, table: NightTable): void {
  if (!screen.root.isConnected) {
    screen.root.firstElementChild?.after(controls.coach.root);
    controls.stage.replaceChildren(screen.root);
  }
  screen.show(view, table).focus();
}

function showScreen(table: NightTable): void {
  const { menu, rules, bet, round } = controls.screens;
  const { view } = table;
  if (view.screen === 'menu') showOn(menu, view, table);
  else if (view.screen === 'rules') showOn(rules, view, table);
  else if (view.screen === 'bet') showOn(bet, view, table);
  else showOn(round, view, table);
}

/** Returns the advice in words. */
function showCoach(table: NightTable): string {
  const { view } = table;
  const { bet } = controls.screens;
  if (view.screen === 'bet') bet.advise(view, has(table, COACH));
  return controls.coach.show(has(table, COACH) ? view : null, bet.typedStake(view.purse));
}

/** A table also comes when a move is refused or an option changes, and must not then disturb the screen. */
function render(table: NightTable, previous: NightTable | null): void {
  const { view, refusal } = table;
  const hasMoved = positionOf(table) !== positionOf(previous);
  const hasSwitched = (option: string): boolean => has(table, option) !== has(previous, option);
  current = table;
  controls.purse.show(view);
  controls.strip.show(table);
  if (hasMoved || (view.screen === 'play' && hasSwitched(AUTO_PLAY))) showScreen(table);
  if (hasMoved)
    announce(view.screen === 'end' ? `${view.announcement} ${bestInWords(table)}`.trim() : view.announcement);
  const advice = showCoach(table);
  if (advice && (hasMoved || hasSwitched(COACH))) announce(advice);
  // A key too many, pressed before the bet box came, is no fault of the bet.
  if (refusal !== null && refusal !== NOT_NOW.refusal && view.screen === 'bet') {
    controls.screens.bet.refuse(refusal);
    announce(refusal);
  }
  followAutomatically(has(table, AUTO_PLAY) ? view : null);
}

const game = connectGame({ name: 'game-night', rules: HELP, abandoning: ABANDONING, render });
takeKeys(controls.stage);
controls.screens.bet.onTyped = () => current && showCoach(current);
// A click on the table or its pieces leaves the focus where it is.
controls.stage.addEventListener('mousedown', (event) => {
  if (event.target instanceof Element && !event.target.closest('button, input')) event.preventDefault();
});
