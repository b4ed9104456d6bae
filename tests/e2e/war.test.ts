import { cpSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '../../scripts/setup/run.mjs';
import { CARD_IMAGES, cardName } from '../../src-shared/cards/deck';
import { war } from '../../src-shared/war/war';
import { expectAccessible } from '../support/axe';
import { screenshot } from '../support/desktop';
import { scratchFolder } from '../support/scratch';
import { handOf, openWarForm, type WarForm } from '../support/war-form';

const CLEARED = ["Computer's card: empty", "Player's card: empty", '', '', ''];

async function inspect(form: WarForm, name: string) {
  await expectAccessible(form.page);
  screenshot(`war-${name}`);
}

test('War is played to Game Over with the mouse, and after New Game again with the keyboard', async () => {
  const form = await openWarForm();
  await form.expectTitle('War');
  expect(await form.shown()).toEqual(CLEARED);
  await inspect(form, 'new');

  await form.playNumber(221);
  for (let hand = 1; hand <= 26; hand++) {
    await form.draw.click();
    await expect.poll(() => form.shown()).toEqual(handOf(221, hand));
    if (hand === 8) await inspect(form, 'playing');
  }
  const { result } = war.view({ ...war.start(221), handsDealt: 26 });
  expect(await form.gameOver.locator('p').allTextContents()).toEqual(['The entire deck has been dealt!', result]);
  expect(await form.gameOver.textContent()).toContain(war.history({ ...war.start(221), handsDealt: 26 })[25]);
  expect(await form.draw.isDisabled()).toBe(true);
  await inspect(form, 'game-over');

  await form.page.keyboard.press('Enter');
  expect([await form.focused(), await form.draw.isDisabled()]).toEqual(['New Game', true]);
  await form.page.keyboard.press('Enter');
  await expect.poll(() => form.shown()).toEqual(CLEARED);
  await form.deal(26);
  await form.gameOver.waitFor();
  await form.page.keyboard.press('Escape');
  await form.expectHands(26);
  await form.closeBy(form.button('Close'));
  expect(await form.parlour.exited).toBe(0);
});

test('a game is replayed, copied and chosen by its number', async () => {
  const form = await openWarForm();
  await form.deal(3);
  await form.expectHands(3);
  await form.choose('Game > Copy Game Number');
  const copied = () => form.parlour.app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(async () => handOf(Number(await copied()), 3)).toEqual(await form.shown());
  const gameNumber = Number(await copied());

  await form.choose('Game > Replay This Game');
  await expect.poll(() => form.shown()).toEqual(CLEARED);
  await form.deal(2);
  await expect.poll(() => form.shown()).toEqual(handOf(gameNumber, 2));

  await form.choose('Game > Play Game Number…');
  await form.textBox('Game number').fill('1.5');
  await form.button('Play').click();
  expect(await form.page.getByRole('alert').textContent()).toBe('Give a whole number from 1 to 999999999.');
  await inspect(form, 'number');
  await form.button('Cancel').click();
  await form.expectHands(2);
});

test('statistics and history are shown, and reset only after asking', async () => {
  const form = await openWarForm();
  await form.playNumber(221);
  await form.deal(14);
  await form.expectHands(14);
  const state = { ...war.start(221), handsDealt: 14 };
  const { player, computer, tie } = war.view(state).wins;
  const totals = async () => (await form.page.getByRole('cell').allTextContents()).map(Number);

  await form.choose('Game > Statistics and History…');
  await expect.poll(totals).toEqual([0, 0, 0, player, computer, tie]);
  expect(await form.page.getByRole('listitem').allTextContents()).toEqual(war.history(state));
  await inspect(form, 'statistics');
  await form.button('Reset Statistics…').click();
  await inspect(form, 'reset');
  await form.button('No').click();
  expect(await totals()).toEqual([0, 0, 0, player, computer, tie]);
  await form.button('Reset Statistics…').click();
  await form.button('Yes').click();
  await expect.poll(totals).toEqual([0, 0, 0, 0, 0, 0]);
  await form.page.keyboard.press('Escape');
  await form.expectHands(14);

  await form.choose('Help > Rules');
  await form.page.getByRole('dialog', { name: 'Rules' }).waitFor();
  await inspect(form, 'rules');
});

test('a missing, broken or half-written image shows the name of its card, and the game goes on', async () => {
  const form = await openWarForm();
  const { deck } = war.start(221);
  const copy = scratchFolder();
  const imageOf = (place: number) => join(copy, 'assets/cards', CARD_IMAGES[deck[place]]);
  cpSync(join(projectFolder, 'assets/cards'), join(copy, 'assets/cards'), { recursive: true });
  rmSync(imageOf(0));
  writeFileSync(imageOf(1), 'not an image');
  truncateSync(imageOf(2), 500);
  await form.parlour.app.evaluate(({ app }, folder) => app.setAppPath(folder), copy);
  await form.page.reload();
  await form.expectHands(0);

  await form.playNumber(221);
  await form.deal(1);
  await expect.poll(() => form.cards.allTextContents()).toEqual(deck.slice(0, 2).map(cardName));
  await form.deal(1);
  await expect.poll(() => form.cards.allTextContents()).toEqual([cardName(deck[2]), '']);
  await expect.poll(() => form.page.evaluate('document.querySelector("img").naturalWidth')).toBeGreaterThan(0);
  await inspect(form, 'missing-image');
});

test('at 200% zoom the whole form is in view', async () => {
  const form = await openWarForm();
  await (await form.window()).evaluate((window) => window.webContents.setZoomFactor(2));
  await form.deal(25);
  await form.expectHands(25);
  await inspect(form, 'zoomed');
  const overflow = '(m => [m.scrollWidth - m.clientWidth, m.scrollHeight - m.clientHeight])(document.body.firstChild)';
  expect(await form.page.evaluate(overflow)).toEqual([0, 0]);
  await form.deal(1);
  await form.gameOver.waitFor();
  await inspect(form, 'zoomed-game-over');
  await form.page.keyboard.press('Enter');
  await form.choose('Game > Statistics and History…');
  await form.page.getByRole('dialog').waitFor();
  await inspect(form, 'zoomed-statistics');
});
