// Plays the real form, and checks after each move that it stands where the pure rules do.
import { dirname } from 'node:path';
import { expect } from 'vitest';
import type { NightMove } from '../../src-shared/game-night/moves';
import { gameNight } from '../../src-shared/game-night/night';
import { firstLedger } from '../../src-shared/games/ledger';
import { launch } from './app';
import { Form } from './form';
import { after } from './game-night-plans';
import { parkPointer } from './mouse';
import { scratchFile } from './scratch';
import { statisticsOf } from './statistics';

const MOST_TABS = 12;

export function buttonOf(move: NightMove) {
  if (move.type === 'choose') return move.game === 'card-shark' ? 'Card Shark' : 'Shut the Box';
  if (move.type === 'guess') return move.guess === 'higher' ? 'Higher' : 'Lower';
  if (move.type === 'turn-down') return `Turn down ${move.tiles.join(' and ')}`;
  return { continue: 'Continue', bet: 'Place Bet', roll: 'Roll', again: 'Play Again', back: /^Back/ }[move.type];
}

export class NightForm extends Form {
  state = gameNight.start(1);

  get view() {
    return gameNight.view(this.state);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get bet() {
    return this.page.getByRole('textbox', { name: 'Bet', exact: true });
  }

  purse() {
    return this.page.getByRole('textbox', { name: 'Purse' }).inputValue();
  }

  focused() {
    return this.page.locator(':focus').innerText();
  }

  tile(number: number) {
    return this.page.locator(`[data-tile="${number}"]`);
  }

  async lifted() {
    return (await this.page.locator('.lifted').allInnerTexts()).map(Number);
  }

  get coach() {
    return this.page.getByRole('group', { name: 'Coach' });
  }

  get strip() {
    return this.page.getByRole('contentinfo');
  }

  /** Stops the page's clock, so that automatic moves wait for `page.clock.runFor`. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  text() {
    return this.page.getByRole('main').innerText();
  }

  offered() {
    return this.page.getByRole('main').getByRole('button').allInnerTexts();
  }

  announcements() {
    return this.page.getByRole('log').locator('p').allTextContents();
  }

  /** The pieces on the table, as a screen reader names them. */
  pieces() {
    return this.page.getByRole('img').evaluateAll((images) => images.map((image) => image.ariaLabel));
  }

  totals() {
    return statisticsOf(this);
  }

  async askForNumber(gameNumber: number) {
    await this.choose('Game > Play Game Number…');
    await this.page.getByRole('textbox', { name: 'Game number' }).fill(String(gameNumber));
    await this.page.keyboard.press('Enter');
  }

  async expectStarted(gameNumber: number) {
    await this.strip.getByText(`Game number ${gameNumber}`, { exact: true }).waitFor();
    this.state = gameNight.start(gameNumber);
    await this.expectInStep();
  }

  /** Asks the main process, which has by then made any move that was sent, and so notices one too many. */
  async expectNothingMore() {
    const record = await this.page.evaluate('parlour.request("game:record")');
    expect(record).toHaveProperty('history', gameNight.history(this.state));
    await this.expectInStep();
    expect(await this.page.getByRole('alertdialog').count()).toBe(0);
  }

  /** Expects that this move, and no other, has just been made. */
  async expectMade(move: NightMove) {
    this.state = after(this.state, move);
    await this.expectInStep();
  }

  async expectInStep() {
    const latest = async () => (await this.announcements()).findLast((line) => !line.startsWith('Coach:'));
    await expect.poll(latest, { interval: 10 }).toContain(this.view.announcement);
    expect(await this.purse()).toBe(String(this.view.purse));
    expect(await this.page.locator('main :focus').count(), 'the focus is on the screen').toBe(1);
  }

  async click(...moves: NightMove[]) {
    for (const move of moves) {
      if (move.type === 'bet') await this.bet.fill(move.text);
      await this.button(buttonOf(move)).click();
      await this.expectMade(move);
    }
  }

  async tabTo(name: string | RegExp) {
    const hasFocus = () => this.button(name).evaluate((button) => button.matches(':focus'));
    for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await this.page.keyboard.press('Tab');
  }

  async type(...moves: NightMove[]) {
    for (const move of moves) {
      if (move.type === 'bet') await this.page.keyboard.type(move.text);
      else await this.tabTo(buttonOf(move));
      await this.page.keyboard.press('Enter');
      await this.expectMade(move);
    }
  }
}

interface NightOptions {
  /** A night to begin with. Without one, the data folder decides. */
  gameNumber?: number;
  options?: string[];
  /** The moves that have been made in it. */
  made?: NightMove[];
  userData?: string;
}

export async function openNight({ gameNumber, options = [], made = [], userData }: NightOptions = {}) {
  const state = made.reduce(after, gameNight.start(gameNumber ?? 1));
  if (gameNumber !== undefined) {
    const footing = options.includes('coach') ? 'coached' : 'regular';
    const data = { ...firstLedger(gameNight, gameNumber), state, options, footing };
    userData = dirname(scratchFile('game-night.json', JSON.stringify({ version: 2, data })));
  }
  parkPointer();
  const parlour = await launch({ args: ['--game-night'], userData });
  const form = new NightForm(parlour, await parlour.page('game-night'));
  form.state = state;
  await form.page.locator('main :focus').waitFor();
  return form;
}
