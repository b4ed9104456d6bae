import { cpSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '../../scripts/setup/run.mjs';
import { CARD_IMAGES, cardName } from '../../src-shared/cards/deck';
import { war } from '../../src-shared/war/war';
import { expectAccessible } from '../support/axe';
import { screenshot } from '../support/desktop';
import { expectEveryLook, expectInView } from '../support/looks';
import { scratchFolder } from '../support/scratch';
import { statisticsOf } from '../support/statistics';
import { handOf, openWarForm, type WarForm } from '../support/war-form';

const CLEARED = ["Computer's card: empty", "Player's card: empty", '', '', ''];

const wholeForm = ({ page }: WarForm) => page.locator('main :is(button, input, .picture-box, p:not(:empty))');

/** What is on top must be in view: a dialog's buttons, or else the whole form. */
async function inspect(form: WarForm, name: string) {
  const buttons = form.page.locator('dialog[open]').last().locator('button');
  await expectEveryLook(form, `war-${name}`, [(await buttons.count()) > 0 ? buttons : wholeForm(form)]);
}

test('War is played to Game Over with the mouse, and after New Game again with the keyboard', async () => {
  const form = await openWarForm();
  await form.expectTitle('War');
  expect(await form.shown()).toEqual(CLEARED);
  await expectAccessible(form.page);

  await form.playNumber(221);
  for (let hand = 1; hand <= 26; hand++) {
    await form.draw.click();
    await expect.poll(() => form.shown()).toEqual(handOf(221, hand));
    expect(await form.page.getByText(`Hands dealt: ${hand} of 26`).count()).toBe(1);
  }
  const { result } = war.view({ ...war.start(221), handsDealt: 26 });
  expect(await form.gameOver.locator('p').allTextContents()).toEqual(['The entire deck has been dealt!', result]);
  expect(await form.gameOver.textContent()).toContain(war.history({ ...war.start(221), handsDealt: 26 })[25]);
  expect(await form.draw.isDisabled()).toBe(true);
  await inspect(form, 'game-over');
  await form.draw.click({ force: true });
  expect(await form.focused()).toBe('OK');

  for (const tooMany of ['Space', 'Space', 'Enter', 'Space']) await form.page.keyboard.press(tooMany);
  await form.expectHands(26);
  expect([await form.focused(), await form.draw.isDisabled()]).toEqual([result, true]);
  await inspect(form, 'result');
  for (const key of ['Tab', 'Tab']) await form.page.keyboard.press(key);
  await form.page.keyboard.press('Enter');
  await expect.poll(() => form.shown()).toEqual(CLEARED);
  await form.deal(26);
  await form.gameOver.waitFor();
  await form.page.keyboard.press('Escape');
  await form.expectHands(26);
  await form.closeBy(form.button('Close'));
  expect(await form.parlour.exited).toBe(0);
});

test("a game is replayed, copied and chosen by its number, and Today's Game goes on where it is under way", async () => {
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

  await form.page.clock.setFixedTime('2027-03-14T12:00');
  await form.choose("Game > Today's Game");
  await expect.poll(() => form.shown()).toEqual(CLEARED);
  await form.deal(1);
  await expect.poll(() => form.shown()).toEqual(handOf(20270314, 1));
  await form.choose("Game > Today's Game");
  expect(await statisticsOf(form)).toMatchObject({ 'Games abandoned': [1, 1] });
  await form.expectHands(1);
});

test('statistics count replayed and abandoned games apart, and are reset only after asking', async () => {
  const form = await openWarForm();
  await form.playNumber(221);
  await form.deal(14);
  await form.expectHands(14);
  const state = { ...war.start(221), handsDealt: 14 };
  const { player, computer, tie } = war.view(state).wins;
  await form.choose('Game > Replay This Game');
  await form.expectHands(0);
  await form.deal(14);
  await form.expectHands(14);
  const totals = async () => (await form.page.getByRole('cell').allTextContents()).map(Number);
  // Each row has the regular games, then the replayed.
  const counted = [0, 0, 0, 0, 0, 0, 1, 0, player, player, computer, computer, tie, tie];

  await form.choose('Game > Statistics and History…');
  await expect.poll(totals).toEqual(counted);
  expect(await form.page.getByRole('listitem').allTextContents()).toEqual(war.history(state));
  expect(await form.page.getByRole('dialog').innerText()).toContain('Game number 221. Replayed');
  await inspect(form, 'statistics');
  await form.button('Reset Statistics…').click();
  await inspect(form, 'reset');
  await form.button('No').click();
  expect(await totals()).toEqual(counted);
  await form.button('Reset Statistics…').click();
  await form.button('Yes').click();
  await expect.poll(totals).toEqual(counted.map(() => 0));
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
  await expectAccessible(form.page);
});

test('the scores grow with the window, and at 200% zoom the whole form is in view', async () => {
  const form = await openWarForm();
  const window = await form.window();
  const scoreSize = () => form.textBox('Player # Wins').evaluate((box) => parseFloat(getComputedStyle(box).fontSize));
  await form.playNumber(221);
  await form.deal(26);
  await form.button('OK').click();
  expect(await scoreSize()).toBe(13);
  await window.evaluate(({ webContents }) => webContents.setZoomFactor(2));
  await expect.poll(() => form.page.evaluate('devicePixelRatio')).toBe(2);
  await expectInView(wholeForm(form));

  await window.evaluate(({ webContents }) => webContents.setZoomFactor(1));
  await window.evaluate((own) => own.maximize());
  await expect.poll(scoreSize).toBeGreaterThan(20);
  await expectInView(wholeForm(form));
  await expectAccessible(form.page);
  screenshot('war-maximised');
});
