import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { NightMove } from '../../src-shared/game-night/moves';
import { buttonOf, openNight, type NightForm } from '../support/game-night-form';
import { findNight } from '../support/game-night-plans';

/** Long enough for a move that should not have been sent to come back. */
const ECHO_MILLISECONDS = 60;

const { gameNumber, moves } = findNight(['shut-the-box', 10, 'even'], ['card-shark', 10, 'even']);
const NIGHT: NightMove[] = [...moves, { type: 'again' }];

async function expectNothingMore(form: NightForm) {
  await pause(ECHO_MILLISECONDS);
  await form.expectInStep();
  expect(await form.page.getByRole('alertdialog').count()).toBe(0);
}

test('the second half of a double click acts on nothing, whatever has appeared under it', async () => {
  const form = await openNight({ gameNumber });
  const { mouse } = form.page;
  for (const move of NIGHT) {
    await form.click(move);
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await expectNothingMore(form);
  }
});

test('a fast double click makes one move', async () => {
  const form = await openNight({ gameNumber });
  for (const move of NIGHT) {
    if (move.type === 'bet') await form.bet.fill(move.text);
    await form.button(buttonOf(move)).dblclick();
    await form.expectMade(move);
    await expectNothingMore(form);
  }
});

test('a held Enter makes one move, and does not answer the box that it opens', async () => {
  const form = await openNight({ gameNumber });
  const { keyboard } = form.page;
  const keepHolding = async () => {
    for (let repeats = 0; repeats < 3; repeats++) await keyboard.down('Enter');
    await keyboard.up('Enter');
  };
  for (const move of [...NIGHT, { type: 'back' } as const]) {
    if (move.type === 'bet') await keyboard.type(move.text);
    else await form.tabTo(buttonOf(move));
    await keyboard.down('Enter');
    await form.expectMade(move);
    await keepHolding();
    await expectNothingMore(form);
  }
  await form.tabTo('Leave');
  await keepHolding();
  await pause(ECHO_MILLISECONDS);
  expect(await form.page.getByRole('alertdialog').innerText()).toContain('50 gil');
});
