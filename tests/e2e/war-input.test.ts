// The input guard, which all the card games share.
import { expect, test } from 'vitest';
import { expectActiveWindow, hasXdotool } from '../support/desktop';
import { pointAt, TimedMouse, xdotool } from '../support/mouse';
import { openWarForm, type WarForm } from '../support/war-form';

/** Holds a real key until the system has repeated it, and waits until the page has seen it come up. */
async function hold(form: WarForm, key: string) {
  const window = await form.window();
  const held = await window.evaluateHandle(({ webContents }) => {
    const seen = { repeats: 0 };
    webContents.on('before-input-event', (_, { isAutoRepeat }) => void (seen.repeats += Number(isAutoRepeat)));
    return seen;
  });
  await form.page.evaluate('window.released = 0; onkeyup = () => void released++');
  xdotool('keydown', key);
  try {
    await expect.poll(() => held.evaluate(({ repeats }) => repeats)).toBeGreaterThan(2);
  } finally {
    xdotool('keyup', key);
  }
  await expect.poll(() => form.page.evaluate('released')).toBeGreaterThan(0);
}

test.runIf(hasXdotool)('two quick real clicks draw twice, and a key that is really held draws once', async () => {
  const form = await openWarForm();
  await expectActiveWindow(/^War$/);
  await pointAt(form, form.draw);
  xdotool('click', '--repeat', 2, '--delay', 60, 1);
  await form.page.getByText('Hands dealt: 2 of 26').waitFor();
  await form.expectHands(2);
  await hold(form, 'space');
  await form.expectHands(3);
  await hold(form, 'alt+d');
  await form.expectHands(4);

  await form.deal(21);
  await hold(form, 'Return');
  await form.expectHands(26);
  expect(await form.gameOver.isVisible()).toBe(true);
  await hold(form, 'Return');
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
