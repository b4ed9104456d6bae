import { expect, test } from 'vitest';
import { openNight, type NightForm } from '../support/game-night-form';
import { findNight } from '../support/game-night-plans';
import { expectEveryLook } from '../support/looks';

const TO_RENT = findNight(['card-shark', 50, 'triple'], ['shut-the-box', 150, 'double']);
const TO_RUIN = findNight(['card-shark', 50, 'nothing']);

/** Tells apart the screens that look different. Null for one that adds nothing. */
function lookOf({ view }: NightForm) {
  if (view.screen === 'menu') return view.rounds === 0 ? 'welcome' : 'menu';
  if (view.screen === 'end') return view.ending;
  if (view.screen === 'rules') return `${view.rules.id}-rules`;
  if (view.screen !== 'play') return view.screen;
  if (view.round.game === 'card-shark') return view.round.score === 6 ? 'card-shark' : null;
  return view.round.choices.length === 4 && view.round.rolls > 1 ? 'shut-the-box' : null;
}

/** The moves, the coach and all that is on the table. */
function everything({ page }: NightForm) {
  return page.locator('main :is(button, .coach, .summary), .felt > *, footer').filter({ visible: true });
}

async function expectNothingScrolls({ page }: NightForm) {
  const overflowing = () =>
    page
      .locator('html, main, .felt')
      .evaluateAll((all) =>
        all
          .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
          .map(({ textContent }) => textContent),
      );
  await expect.poll(overflowing).toEqual([]);
}

async function playThrough(form: NightForm, { moves }: typeof TO_RENT, inspect: (look: string) => Promise<void>) {
  const seen = new Set<string | null>([null]);
  for (const move of [null, ...moves]) {
    if (move) await form.type(move);
    const look = lookOf(form);
    if (seen.has(look)) continue;
    seen.add(look);
    await expect.poll(() => form.page.evaluate('document.getAnimations().length')).toBe(0);
    await inspect(look!);
  }
  return [...seen].slice(1);
}

async function inspectDialog(form: NightForm, name: string) {
  const dialog = form.page.locator('dialog[open]');
  await dialog.waitFor();
  await expectEveryLook(form, `night-${name}`, [dialog.locator('button, .message')]);
  await form.page.keyboard.press('Escape');
}

test('every screen of a coached night passes axe in each theme, and is all in view at 200% on a small screen', async () => {
  const form = await openNight({ ...TO_RENT, options: ['coach'] });
  await form.page.emulateMedia({ reducedMotion: 'reduce' });
  const seen = await playThrough(form, TO_RENT, async (look) => {
    // With a bet in the box, the coach has the most to say.
    if (look === 'bet') await form.bet.fill('25');
    await expectNothingScrolls(form);
    await expectEveryLook(form, `night-${look}`, [everything(form)]);
    if (look === 'bet') await form.bet.clear();
    if (look !== 'menu') return;
    await form.choose('Game > New Night');
    await inspectDialog(form, 'give-up');
  });
  expect(seen).toEqual([
    'welcome',
    'card-shark-rules',
    'bet',
    'card-shark',
    'result',
    'menu',
    'shut-the-box-rules',
    'shut-the-box',
    'rent',
  ]);
  await form.choose('Help > Rules');
  await inspectDialog(form, 'help');
  await form.choose('Game > Statistics and History…');
  await inspectDialog(form, 'statistics');
});

test('so does the end of a lost night, where the last card turns over except under reduced motion', async () => {
  const form = await openNight({ ...TO_RUIN, made: TO_RUIN.moves.slice(0, -1) });
  const turning = () => form.page.evaluate("getComputedStyle(document.querySelector('.card')).transitionDuration");
  expect(await turning()).toMatch(/^0\.\d+s/);
  await form.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await turning()).toBe('0s, 0s');
  await form.click(...TO_RUIN.moves.slice(-1));
  await form.page.mouse.down();
  await form.page.mouse.up();
  await form.expectNothingMore();
  expect(await form.text()).toMatch(/Your purse is empty after 1 round.*You lost 50 gil in 1 round of Card Shark/s);
  await expectEveryLook(form, 'night-ruin', [everything(form)]);
  await form.button('Leave').click();
  await expectEveryLook(form, 'night-leave', [form.page.locator('dialog[open] :is(button, .message)')]);
});

test('at 200% in a window of the usual size, all is in view too', async () => {
  const form = await openNight({ ...TO_RENT, options: ['coach'] });
  await (await form.window()).evaluate((window) => window.webContents.setZoomFactor(2));
  await expect.poll(() => form.page.evaluate('devicePixelRatio')).toBe(2);
  await playThrough(form, TO_RENT, () => expectNothingScrolls(form));
});
