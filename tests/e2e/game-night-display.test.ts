import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { screenshot } from '../support/desktop';
import { openNight, type NightForm } from '../support/game-night-form';
import { findNight, type Plan } from '../support/game-night-plans';

const TO_RENT = findNight(['card-shark', 50, 'triple'], ['shut-the-box', 150, 'double']);
const TO_RUIN = findNight(['shut-the-box', 20, 'nothing'], ['card-shark', 30, 'nothing']);

/** Tells apart the screens that look different. */
function lookOf({ view }: NightForm) {
  const game = 'rules' in view ? view.rules.id : 'night';
  if (view.screen === 'end') return `${game}-${view.ending}`;
  if (view.screen !== 'play') return `${game}-${view.screen}`;
  return `${game}-${view.legal[0]}-${view.round.score > 6 ? 'high' : 'low'}`;
}

async function inspectEachScreen(form: NightForm, { moves }: Plan, name: string, inspect: () => Promise<void>) {
  const seen = new Set<string>();
  for (const move of [null, ...moves]) {
    if (move) await form.click(move);
    if (seen.has(lookOf(form))) continue;
    seen.add(lookOf(form));
    await expect.poll(() => form.page.evaluate('document.getAnimations().length')).toBe(0);
    await inspect();
    await form.page.evaluate('new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))');
    screenshot(`game-night/${name}-${lookOf(form)}`);
  }
}

/** What sticks out at the sides, or holds more text than it shows. */
function clipped(form: NightForm) {
  return form.page.locator('header *, main, main :not(.picture-box, .picture-box *), footer *').evaluateAll((all) =>
    all
      .filter((part) => part.checkVisibility() && !part.matches('.emblem, .dice'))
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const spills = part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
        return spills || left < 0 || right > part.ownerDocument.body.clientWidth + 1;
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );
}

test.each([
  ['coached', TO_RENT],
  ['plain', TO_RUIN],
])('axe passes every screen of a %s night', async (name, plan) => {
  const form = await openNight(plan);
  if (name === 'coached') await form.choose('Game > Coach');
  await inspectEachScreen(form, plan, name, () => expectAccessible(form.page));
  await form.choose('Help > Rules');
  await form.page.getByRole('dialog', { name: 'Rules' }).waitFor();
  await expectAccessible(form.page);
  screenshot('game-night/help');
});

test('nothing is clipped at 200% zoom', async () => {
  const form = await openNight(TO_RENT);
  await (await form.window()).evaluate((window) => window.webContents.setZoomFactor(2));
  await expect.poll(() => form.page.evaluate('devicePixelRatio')).toBe(2);
  await form.choose('Game > Coach');
  await inspectEachScreen(form, TO_RENT, 'zoomed', async () => expect(await clipped(form)).toEqual([]));
});

test('cards turn over, except under reduced motion', async () => {
  const form = await openNight(TO_RENT);
  const turning = () => form.page.evaluate("getComputedStyle(document.querySelector('.card')).transitionDuration");
  await form.click(...TO_RENT.moves.slice(0, 3));
  expect(await turning()).toMatch(/^0\.\d+s/);
  await form.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await turning()).toBe('0s, 0s');
});
