// A form as others see it: in the system's other themes, and zoomed in on a small screen.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { expectAccessible } from './axe';
import type { Form } from './form';

const THEMES = {
  dark: { colorScheme: 'dark', forcedColors: 'none' },
  'high-contrast': { colorScheme: 'dark', forcedColors: 'active' },
  light: { colorScheme: 'light', forcedColors: 'none' },
} as const;

/** What the taskbar, the title bar and the menus leave of a 1366 × 768 screen. */
const SMALL_PAGE = { width: 1366, height: 672 };

export function setTheme(page: Page, theme: keyof typeof THEMES) {
  return page.emulateMedia(THEMES[theme]);
}

function pageSize(page: Page) {
  return page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
}

/** Gives the page this many pixels of the screen, at this zoom. */
async function resize(form: Form, size: { width: number; height: number }, zoom: number) {
  const window = await form.window();
  const wanted = { width: Math.round(size.width / zoom), height: Math.round(size.height / zoom) };
  await window.evaluate(({ webContents }, factor) => webContents.setZoomFactor(factor), zoom);
  await window.evaluate((own, { width, height }) => own.setContentSize(width, height), size);
  await expect.poll(() => pageSize(form.page)).toEqual(wanted);
}

/** Fills a 1366 × 768 screen at 200% zoom, which leaves the page 683 × 336. Returns the way back. */
export async function zoomOnSmallScreen(form: Form) {
  const zoom = await (await form.window()).evaluate(({ webContents }) => webContents.getZoomFactor());
  const { width, height } = await pageSize(form.page);
  await resize(form, SMALL_PAGE, 2);
  return () => resize(form, { width: width * zoom, height: height * zoom }, zoom);
}

/** The elements that have no size, or that an edge of the window, or of a box that scrolls, cuts off. */
function cutOff(controls: Locator) {
  return controls.evaluateAll(
    (elements) =>
      new Promise<string[]>((resolve) => {
        if (elements.length === 0) resolve(['nothing matches']);
        // The first report tells of every element.
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          const cut = entries.filter(
            ({ intersectionRatio, boundingClientRect: { width, height } }) =>
              width * height === 0 || intersectionRatio <= 0.97,
          );
          resolve(cut.map(({ target }) => target.outerHTML.slice(0, 200)));
        });
        for (const element of elements) observer.observe(element);
      }),
  );
}

/** Every element that the locators match is in view as a whole, with no scrolling. Each must match some. */
export async function expectInView(...locators: Locator[]) {
  for (const locator of locators) {
    await locator.first().waitFor();
    await expect.poll(() => cutOff(locator), { message: `${String(locator)} in view` }).toEqual([]);
  }
}

/** With PARLOUR_PICTURES set to a folder, saves the page there for a person to look at. */
async function savePicture(form: Form, name: string) {
  const folder = process.env.PARLOUR_PICTURES;
  if (!folder) return;
  await form.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const window = await form.window();
  const png = await window.evaluate(async (own) => (await own.capturePage()).toPNG().toString('base64'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), png, 'base64');
}

/**
 * Runs axe on what the form shows now, in each theme and then zoomed in on a small screen, where the `needed`
 * controls must be in view. Leaves the form light, at the size and zoom that it had.
 */
export async function expectEveryLook(form: Form, screen: string, needed: Locator[]) {
  for (const theme of ['dark', 'high-contrast', 'light'] as const) {
    await setTheme(form.page, theme);
    await savePicture(form, `${screen}-${theme}`);
    await expectAccessible(form.page);
  }
  const restore = await zoomOnSmallScreen(form);
  await savePicture(form, `${screen}-zoomed`);
  await expectInView(...needed);
  await expectAccessible(form.page);
  await restore();
}
