import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { NightMove } from '../../src-shared/game-night/moves';
import { expectActiveWindow, hasXdotool } from '../support/desktop';
import { buttonOf, openNight } from '../support/game-night-form';
import { findNight, sitDown } from '../support/game-night-plans';
import { pointAt, TimedMouse, xdotool } from '../support/mouse';

const { gameNumber, moves } = findNight(['shut-the-box', 10, 'even'], ['card-shark', 10, 'even']);
const NIGHT: NightMove[] = [...moves, { type: 'again' }];
const ROLL: NightMove = { type: 'roll' };
const turnDown = (...tiles: number[]): NightMove => ({ type: 'turn-down', tiles });

/** Night 221 rolls 2 and 6, 2 and 3, 6 and 1, 3 and 2, and then 4 and 2. */
const AT_THE_BOX = { gameNumber: 221, made: sitDown('shut-the-box', 10) };

test('the second half of a double click acts on nothing, whatever has appeared under it', async () => {
  const form = await openNight({ gameNumber });
  const mouse = await TimedMouse.on(form.page);
  for (const move of NIGHT) {
    if (move.type === 'bet') await form.bet.fill(move.text);
    await mouse.click(form.button(buttonOf(move)));
    await form.expectMade(move);
    await mouse.clickAgain(200);
    await form.expectNothingMore();
  }
});

test('clicks 350 ms apart all count, though the system joins them', async () => {
  const form = await openNight(AT_THE_BOX);
  const mouse = await TimedMouse.on(form.page);
  await mouse.click(form.button('Roll'));
  await form.expectMade(ROLL);
  for (const move of [turnDown(8), ROLL, turnDown(5), ROLL, turnDown(7)]) {
    await mouse.clickAgain(350, form.button(buttonOf(move)));
    await form.expectMade(move);
  }
});

test.runIf(hasXdotool)('six brisk real clicks make six moves', async () => {
  // In this night the first six cards each lie higher than the one before.
  const form = await openNight({ gameNumber: 15265, made: sitDown('card-shark', 10) });
  await expectActiveWindow(/Game Night/);
  await pointAt(form, form.button('Higher'));
  for (let clicks = 0; clicks < 6; clicks++) {
    xdotool('click', 1);
    await form.expectMade({ type: 'guess', guess: 'higher' });
    // Counted from the move, so that a slow machine can only part the clicks further, never make two a double click.
    await pause(300);
  }
});

test('the lifted tiles follow a pointer that is still, and tiles are clicked down without losing the focus', async () => {
  const form = await openNight(AT_THE_BOX);
  await form.button('Roll').click({ position: { x: 20, y: 10 } });
  await form.expectMade(ROLL);
  await expect.poll(() => form.page.locator('button:hover').allInnerTexts()).toEqual(['Turn down 2']);
  expect([await form.focused(), await form.lifted()]).toEqual(['Turn down 2', [2]]);

  await form.tile(9).click();
  expect(await form.focused()).toBe('Turn down 2');
  await form.tile(8).click();
  await form.expectMade(turnDown(8));

  await form.click(ROLL);
  await form.tile(2).click();
  expect(await form.text()).toContain('Click 3 to turn down both, or 2 again for it alone.');
  await form.page.keyboard.press('Escape');
  expect(await form.text()).toContain('What will you turn down?');
  await form.tile(3).click();
  await form.tile(2).hover();
  expect(await form.lifted()).toEqual([2, 3]);
  await form.tile(2).click();
  await form.expectMade(turnDown(2, 3));

  await form.click(ROLL);
  await form.tile(6).dblclick();
  await form.expectMade(turnDown(6));
  await form.click(ROLL);
  await form.tile(5).dblclick();
  await form.expectMade(turnDown(5));
  await form.expectNothingMore();
});

test('a held key makes one move, and does not answer the box that it opens', async () => {
  const form = await openNight({ gameNumber });
  const { keyboard } = form.page;
  const keepHolding = async (key: string) => {
    for (let repeats = 0; repeats < 3; repeats++) await keyboard.down(key);
    await keyboard.up(key);
  };
  for (const move of [...NIGHT, { type: 'back' } as const]) {
    const key = move.type === 'guess' ? move.guess[0] : 'Enter';
    if (move.type === 'bet') await keyboard.type(move.text);
    else await form.tabTo(buttonOf(move));
    await keyboard.down(key);
    await form.expectMade(move);
    await keepHolding(key);
    await form.expectNothingMore();
  }
  await form.tabTo('Leave');
  await keepHolding('Enter');
  expect(await form.page.getByRole('alertdialog').innerText()).toContain('50 gil');
});
