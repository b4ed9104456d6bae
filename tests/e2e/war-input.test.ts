// The input guard, which all the card games share.
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator } from 'playwright';
import { expect, test } from 'vitest';
import { expectActiveWindow, hasXdotool } from '../support/desktop';
import { openWarForm, type WarForm } from '../support/war-form';

/** Longer than the system's wait before a key repeats, and than a double click. */
const HOLD_MILLISECONDS = 1200;

const xdotool = (...args: (string | number)[]) => execFileSync('xdotool', args.map(String));

async function pointAt(form: WarForm, control: Locator) {
  const box = (await control.boundingBox())!;
  const { x, y, height } = await (await form.window()).evaluate((window) => window.getContentBounds());
  // The page ends where the window does; a menu bar may lie above it.
  const top = y + height - Number(await form.page.evaluate('innerHeight'));
  xdotool('mousemove', Math.round(x + box.x + box.width / 2), Math.round(top + box.y + box.height / 2));
}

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
  await form.draw.click();
  await form.button('OK').hover();
  for (const clickCount of [2, 3]) {
    await form.page.mouse.down({ clickCount });
    await form.page.mouse.up({ clickCount });
  }
  expect([await form.gameOver.isVisible(), await form.focused()]).toEqual([true, 'OK']);
  await form.button('OK').click();
  expect(await form.gameOver.isVisible()).toBe(false);
});
