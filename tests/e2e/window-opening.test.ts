import { expect, test } from 'vitest';
import { launch } from '../support/app';
import { CrozzleForm, openCrozzleForm } from '../support/crozzle-form';
import { Form } from '../support/form';
import { expectOpenForms, openLauncherForm } from '../support/launcher-form';
import { setTheme } from '../support/looks';

async function zoom(form: Form, factor: number) {
  const window = await form.window();
  await window.evaluate(({ webContents }, to) => webContents.setZoomFactor(to), factor);
  await expect.poll(() => window.evaluate((own) => own.isFocused())).toBe(true);
}

const expectZoom = (form: Form, factor: number) =>
  expect.poll(() => form.page.evaluate(() => devicePixelRatio)).toBeCloseTo(factor);

/** By how much the window reaches beyond its screen. */
async function overhang(form: Form) {
  const { x, y, width, height } = await (await form.window()).evaluate((window) => window.getBounds());
  const area = await form.parlour.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  return Math.max(0, area.x - x, area.y - y, x + width - area.x - area.width, y + height - area.y - area.height);
}

test('a form opens at the zoom of its opener, with room for it, and the first at the zoom that it had', async () => {
  const launcher = await openLauncherForm();
  const { parlour } = launcher;
  await zoom(launcher, 2);
  await launcher.program('Crozzle').click();
  const crozzle = new CrozzleForm(parlour, await parlour.page('crozzle'));
  await expectZoom(crozzle, 2);
  await expect.poll(() => overhang(crozzle)).toBe(0);

  await zoom(crozzle, 1.5);
  await crozzle.choose('File > New Word List…');
  const list = new Form(parlour, await parlour.page('word-list'));
  await expectZoom(list, 1.5);
  await expect.poll(() => list.page.evaluate(() => innerWidth)).toBe(780);
  await expectZoom(launcher, 2);
  await launcher.quit();
  await parlour.exited;

  await expectZoom(await openCrozzleForm({ userData: parlour.userData }), 1.5);
});

test('on a screen that is smaller than its least size, a window still fits', async () => {
  const parlour = await launch({ args: ['--crozzle', '--force-device-scale-factor=3'] });
  const form = new Form(parlour, await parlour.page('crozzle'));
  await expectOpenForms(form.parlour, 'crozzle');
  // Scaling rounds the bounds outwards.
  await expect.poll(() => overhang(form)).toBeLessThanOrEqual(1);
});

test("a window has its page's colour from the start, and follows the theme", async () => {
  const launcher = await openLauncherForm();
  const { app } = launcher.parlour;
  const setSystemTheme = (theme: 'dark' | 'light') =>
    app.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme);
  await setSystemTheme('dark');
  await launcher.program('Crozzle').click();
  const form = new Form(launcher.parlour, await launcher.parlour.page('crozzle'));
  const window = await form.window();

  for (const theme of ['dark', 'light'] as const) {
    if (theme === 'light') await setSystemTheme(theme);
    await setTheme(form.page, theme);
    const pageColour = await form.page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--form'));
    await expect.poll(() => window.evaluate((own) => own.getBackgroundColor().toLowerCase())).toBe(pageColour);
  }
});
