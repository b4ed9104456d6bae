// The War form, found by the labels that a user sees.
import { expect } from 'vitest';
import { cardName } from '../../src-shared/cards/deck';
import { war } from '../../src-shared/war/war';
import { launch, type LaunchOptions } from './app';
import { Form } from './form';

export class WarForm extends Form {
  readonly draw = this.button('Draw');
  readonly gameOver = this.page.getByRole('alertdialog', { name: 'Game Over' });
  readonly cards = this.page.getByRole('main').getByRole('img');
  readonly lastAnnouncement = this.page.getByRole('log').locator('p').last();

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  textBox(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  focused() {
    return this.page.evaluate('document.activeElement.textContent');
  }

  async shown() {
    const boxes = ['Computer # Wins', 'Player # Wins', 'Last hand'].map((name) => this.textBox(name).inputValue());
    const cards = [0, 1].map((seat) => this.cards.nth(seat).getAttribute('aria-label'));
    return Promise.all([...cards, ...boxes]);
  }

  async playNumber(gameNumber: number) {
    await this.choose('Game > Play Game Number…');
    await this.textBox('Game number').fill(String(gameNumber));
    await this.page.keyboard.press('Enter');
    await expect.poll(() => this.lastAnnouncement.textContent()).toBe(`New game, number ${gameNumber}.`);
  }

  /** Presses Enter on Draw, with no wait for the hands. */
  async deal(hands: number) {
    for (let hand = 0; hand < hands; hand++) await this.page.keyboard.press('Enter');
  }

  /** Waits for every move so far to be made, and so notices one too many. */
  async expectHands(hands: number) {
    await this.page.evaluate('new Promise(requestAnimationFrame)');
    expect(await this.page.evaluate('parlour.request("game:record")')).toHaveProperty('history.length', hands);
    const said = hands === 0 ? 'New game' : `after hand ${hands} of 26`;
    await expect.poll(() => this.lastAnnouncement.textContent()).toContain(said);
  }
}

/** What the form should show after a hand of a game, in the order of `shown`. */
export function handOf(gameNumber: number, handsDealt: number) {
  const { lastHand, wins } = war.view({ ...war.start(gameNumber), handsDealt });
  const { computer, player, winner } = lastHand!;
  return [
    `Computer's card: ${cardName(computer)}`,
    `Player's card: ${cardName(player)}`,
    String(wins.computer),
    String(wins.player),
    { computer: 'Computer Wins', player: 'Player Wins', tie: 'Tie' }[winner],
  ];
}

export async function openWarForm(options?: LaunchOptions) {
  const parlour = await launch({ ...options, args: ['--war'] });
  const form = new WarForm(parlour, await parlour.page('war'));
  await form.lastAnnouncement.waitFor();
  return form;
}
