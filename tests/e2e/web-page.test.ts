// The exported HTML file, opened from disk in a plain Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { isRoot, projectFolder } from '../../scripts/setup/run.mjs';
import { electronEnvironment, installedRuntime } from '../../scripts/setup/runtime.mjs';
import { writeHtml } from '../../src-main/files/write-html';
import { crosswordOf } from '../../src-shared/crozzle/crossword';
import { expectAccessible } from '../support/axe';
import { crozzleJson } from '../support/command';
import { screenshot } from '../support/desktop';
import { setTheme } from '../support/looks';
import { Player } from '../support/player';
import { CELLS, CROSSWORD, ENTRIES } from '../support/puzzles';
import { scratchFolder } from '../support/scratch';

const PHONE = { width: 360, height: 640, deviceScaleFactor: 1, mobile: true };
/** What a phone's keyboard leaves of the page. */
const ABOVE_KEYBOARD = { ...PHONE, height: 300 };

/** Fails the test if the page logs an error or asks for anything but itself. */
async function openInBrowser(path: string, { asPhone = false } = {}) {
  const browser = await _electron.launch({
    executablePath: installedRuntime()!,
    args: [join(projectFolder, 'tests/support/plain-browser.cjs'), `--user-data-dir=${scratchFolder()}`],
    env: electronEnvironment(),
    chromiumSandbox: !isRoot,
  });
  const page = await browser.firstWindow();
  const [requests, errors] = [new Set<string>(), [] as string[]];
  const address = pathToFileURL(path).href;
  onTestFinished(async () => {
    await browser.close();
    expect({ requests: [...requests], errors }).toEqual({ requests: [address], errors: [] });
  });
  page.setDefaultTimeout(20_000);
  await page.waitForLoadState();
  page.on('request', (request) => requests.add(request.url()));
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const devTools = await page.context().newCDPSession(page);
  if (asPhone) {
    await devTools.send('Emulation.setDeviceMetricsOverride', PHONE);
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  }
  await page.goto(address);

  const player = new Player(page);
  const touch = async (target = player.input) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox())!;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  /** Shows each text in turn as an input method's unfinished one. No key goes down. */
  const compose = async (...texts: string[]) => {
    for (const text of texts) {
      await devTools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    }
  };
  return { page, player, devTools, touch, compose };
}

function saved(html: string) {
  const path = join(scratchFolder(), 'puzzle.html');
  writeFileSync(path, html);
  return path;
}

test('the file is solved by keyboard, keeps its progress, and shows markup as text', async () => {
  const markup = '</script><!-- <b>&amp;';
  const entries = ENTRIES.map((entry) => (entry.answer === 'MINT' ? { ...entry, clue: markup } : entry));
  const html = writeHtml(crosswordOf(markup, CELLS, entries), 'crossword');
  const { page, player, compose } = await openInBrowser(saved(html));
  expect([await page.title(), await page.getByRole('heading', { level: 1 }).textContent()]).toEqual([markup, markup]);
  expect(await page.content()).not.toMatch(/ice ?cream/i);

  await player.type('ice cream{Enter}mind{Tab}a');
  // A dead key, and then the letter that it goes with.
  await compose('~');
  await page.keyboard.insertText('ñ');
  await player.type('o{Shift+Tab}{Escape}{Tab}{Enter}');
  await player.expectClue(`4 Across ${markup} (4)`);
  await player.expectStatus('1 letter is wrong, and marked in the corner.');
  for (const theme of ['dark', 'high-contrast', 'light'] as const) {
    await setTheme(page, theme);
    await expectAccessible(page);
    screenshot(`web-page-${theme}`);
  }

  await page.reload();
  await player.expectRows('ICECREAM', '...', '...', 'MIND', 'AÑO');
  expect(await page.locator('.wrong').allTextContents()).toEqual(['D']);

  // What is typed in a second tab is not lost to the first.
  const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  const second = new Player(tab);
  await second.expectFocus();
  await second.type('{Enter}item');
  await player.expectRows('ICECREAM', 'T..', 'E..', 'MIND', 'AÑO');
  await tab.close();
  await player.type('{Enter}cast{Enter}map');
  await player.expectSolved();
});

test("the file is solved by touch and a phone's keyboard, with the clue above the keyboard", async () => {
  const html = writeHtml(CROSSWORD, 'crossword', { wordBank: true });
  const { page, player, devTools, touch, compose } = await openInBrowser(saved(html), { asPhone: true });
  await expectAccessible(page);
  screenshot('web-page-phone');
  await touch(player.square(7));
  await player.expectClue('1 Across Cold and sweet, in a cone (3,5)');
  await player.expectFocus();
  await devTools.send('Emulation.setDeviceMetricsOverride', ABOVE_KEYBOARD);
  await expect.poll(() => player.showsClueAndCursor()).toBe(true);
  await touch();
  await player.expectClue('3 Down It shows the way (3)');

  // Android composes each word, and takes letters back the same way. A tap elsewhere keeps what there is.
  await compose('m', 'mo', 'mop', 'mo', 'm');
  await player.expectRows('.......M', '...', '...', '....', '...');
  await compose('ma', 'map');
  await touch(player.button(/^5 /));
  await player.expectClue('5 Across Twelve months in Madrid (3)');
  await expect.poll(() => player.showsClueAndCursor()).toBe(true);
  await page.keyboard.insertText('an');
  await page.evaluate(() => document.execCommand('delete'));
  await player.expectRows('.......M', '..A', '..P', '....', 'A..');
  await touch(player.button('Ñ'));
  await player.expectRows('.......M', '..A', '..P', '....', 'AÑ.');
  await player.expectFocus();
  screenshot('web-page-phone-keyboard');
  await page.keyboard.insertText('o');

  for (const { text, clue } of ENTRIES.filter(({ answer }) => !['MAP', 'AÑO'].includes(answer))) {
    await touch(player.button(new RegExp(clue)));
    await expect.poll(() => player.clue.textContent()).toContain(clue);
    await touch(player.button(text));
    await player.button(`${text} placed`).waitFor();
  }
  await player.expectSolved();
});

test("the command's file fits a phone though its grid is wider, and works where storage is refused", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'words.txt'), 'достопримечательность\nчеловеконенавистничество\nжираф\nмост\n');
  const args = ['make', 'words.txt', '--seconds', '1', '--out', 'puzzle.html'];
  const { words } = await crozzleJson(args, { cwd: folder });
  const { page, player, devTools, touch } = await openInBrowser(join(folder, 'puzzle.html'), { asPhone: true });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await page.reload();

  const scrollsSideways = (box: Element) => box.scrollWidth > box.clientWidth;
  const boxes = ['html', '.player', '.grid-box'].map((selector) => page.locator(selector).evaluate(scrollsSideways));
  expect(await Promise.all(boxes)).toEqual([false, false, true]);
  expect((await player.square(0).boundingBox())!.width).toBeGreaterThanOrEqual(28);
  await expectAccessible(page);

  await player.input.focus();
  await devTools.send('Emulation.setDeviceMetricsOverride', ABOVE_KEYBOARD);
  const inTurn = ['across', 'down'].flatMap((way) => words.filter(({ direction }) => direction === way));
  for (const [index, { text }] of inTurn.entries()) {
    if (index > 0) await touch(player.button('Next word'));
    await expect.poll(() => player.clue.textContent()).toContain(text);
    await page.keyboard.insertText(text);
    await expect.poll(() => player.showsClueAndCursor()).toBe(true);
  }
  await player.expectSolved();
});
