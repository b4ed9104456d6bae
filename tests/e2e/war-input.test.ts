// The input guard, which all the card games share.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectActiveWindow, hasXdotool } from '../support/desktop';
import { pointAt, TimedMouse, xdotool } from '../support/mouse';
import { openWarForm } from '../support/war-form';

/** Longer than the system's wait before a key repeats, and than a double click. */
const HOLD_MILLISECONDS = 1200;

async function hold(key: string) {
  xdotool('keydown', key);
  await pause(HOLD_MILLISECONDS);
  xdotool('keyup', key);
  await pause(200);
}

test.runIf(hasXdotool)('two quick real clicks draw twice, and a key that is really held draws once', async () => {
  const form = await openWarForm();
  await expectActiveWindow(/^War$/);
  await pointAt(form, form.draw);
  xdotool('click', '--repeat', 2, '--delay', 60, 1);
  await pause(HOLD_MILLISECONDS);
  await form.expectHands(2);
  await hold('space');
  await form.expectHands(3);
  await hold('alt+d');
  await form.expectHands(4);

  await form.deal(21);
  await hold('Return');
  await form.expectHands(26);
  expect(await form.gameOver.isVisible()).toBe(true);
  await hold('Return');
  await form.expectHands(26);
  expect(await form.gameOver.isVisible()).toBe(false);
});

test('separate clicks all count, however quick, also where the system counts them as one run', async () => {
  const form = await openWarForm();
  await form.draw.hover();
  const press = (clickCount: number) => [form.page.mouse.down({ clickCount }), form.page.mouse.up({ clickCount })];
  await Promise.all([1, 1, 1, 1, 1, 1].flatMap(press));
  await form.expectHands(6);
  await Promise.all([1, 2, 3, 3, 3, 3].flatMap(press));
  await form.expectHands(12);
});

test('the rest of a double or triple click does not press what has appeared since its first', async () => {
  const form = await openWarForm();
  await form.deal(25);
  const mouse = await TimedMouse.on(form.page);
  await mouse.click(form.draw);
  await mouse.clickAgain(120, form.button('OK'));
  await mouse.clickAgain(120);
  expect([await form.gameOver.isVisible(), await form.focused()]).toEqual([true, 'OK']);
  await form.button('OK').click();
  expect(await form.gameOver.isVisible()).toBe(false);
});
