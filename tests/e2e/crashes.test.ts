import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLargerPair, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { expectActiveWindow, hasXdotool, screenshot } from '../support/desktop';
import type { Form } from '../support/form';
import { openNight } from '../support/game-night-form';
import { findNight } from '../support/game-night-plans';
import { openWarForm } from '../support/war-form';

function errorLog({ parlour }: Form) {
  const path = join(parlour.userData, 'logs', 'errors.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Playwright gives up on a page that has crashed, so these go through the main process. */
async function watch(form: Form) {
  const window = await form.window();
  const read =
    'document.title + document.querySelector("main")?.innerText + [...document.querySelectorAll("input:not(dialog *)")].map((box) => box.value)';
  return {
    window,
    shown: () => window.evaluate(({ webContents }, code) => webContents.executeJavaScript(code), read),
    crash: (until: 'did-finish-load' | 'render-process-gone' = 'did-finish-load') =>
      window.evaluate(({ webContents }, event) => {
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
        return new Promise<void>((resolve) => webContents.once(event as 'did-finish-load', () => resolve()));
      }, until),
  };
}

async function expectToSurviveCrash(form: Form) {
  const { shown, crash } = await watch(form);
  const before = await shown();
  await crash();
  await expect.poll(shown).toBe(before);
  await expect.poll(() => errorLog(form)).toMatch(/page crashed/);
}

test('a running search comes back with its best grid', async () => {
  const form = await openCrozzleForm({ args: [writeLargerPair().list] });
  await form.startLongSearch();
  const { shown, crash } = await watch(form);
  await crash();
  await expect.poll(shown).toContain('Best so far');
});

test('War comes back at the same hand', async () => {
  const form = await openWarForm();
  await form.deal(3);
  await form.expectHands(3);
  await expectToSurviveCrash(form);
});

test('Game Night comes back in mid-round', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 50, 'triple']);
  const form = await openNight({ gameNumber });
  await form.type(...moves.slice(0, moves.findIndex(({ type }) => type === 'guess') + 1));
  await expectToSurviveCrash(form);
});

test('an unsaved crozzle comes back, and a third crash asks before going on', async () => {
  const form = await openCrozzleForm({ args: [writePair().list] });
  await form.createUnsaved();
  // The plot of the finished run is the page's alone, and no part of the work.
  await form.page.getByRole('group', { name: 'Creator' }).evaluate((panel) => panel.remove());
  const { shown, crash } = await watch(form);
  const before = await shown();
  for (let crashes = 0; crashes < 2; crashes++) {
    await crash();
    await expect.poll(shown).toBe(before);
  }
  await crash('render-process-gone');
  expect((await form.dialogs.press('Close Window')).text).toMatch(/keeps crashing/);
  expect((await form.dialogs.press('Cancel')).text).toMatch(/want to save/);
});

test('a hung page offers to reload', async () => {
  const form = await openWarForm();
  const { window, shown } = await watch(form);
  const before = await shown();
  // Chromium does not report a hang while a debugger is attached.
  await window.evaluate(({ webContents }) => {
    void webContents.executeJavaScript('for (;;);');
    webContents.emit('unresponsive');
  });
  expect((await form.dialogs.press('Reload')).text).toMatch(/not responding/);
  await expect.poll(() => errorLog(form)).toMatch(/page crashed/);
  await expect.poll(shown).toBe(before);
});

test('each kind of unexpected error gives one dialog and a log entry, and unsaved work stays', async () => {
  const form = await openCrozzleForm({ args: [writePair().list] });
  const score = await form.createUnsaved();
  const { app } = form.parlour;
  const faults = {
    thrown: () =>
      app.evaluate(
        () =>
          void setImmediate(() => {
            throw new Error('thrown');
          }),
      ),
    rejected: () => app.evaluate(() => void setImmediate(() => void Promise.reject(new Error('rejected')))),
    'in a page': () => form.page.evaluate('void setTimeout(() => { throw new Error("in a page"); })'),
    'in a handler': async () => {
      await app.evaluate(
        ({ dialog }) => void (dialog.showOpenDialog = () => Promise.reject(new Error('in a handler'))),
      );
      await form.page.evaluate('void parlour.request("crozzle:command", "open-crozzle").catch(() => {})');
    },
  };
  for (const [cause, fail] of Object.entries(faults)) {
    await fail();
    expect((await form.dialogs.press('OK')).text).toMatch(
      new RegExp(`unexpected error.\\n${cause}\\n.*errors\\.log`, 's'),
    );
    expect(errorLog(form)).toContain(`Error: ${cause}`);
  }
  await faults.thrown();
  await expect.poll(() => errorLog(form).match(/^\d{4}-/gm)).toHaveLength(5);
  await form.expectTitle('*Untitled - Crozzle');
  await form.expectScore(score);
  expect(form.parlour.takeErrors()).not.toEqual([]);
});

test.runIf(hasXdotool)('the error box opens on the real screen', async () => {
  const form = await openWarForm({ realDialogs: true });
  await form.page.evaluate('void setTimeout(() => null.card)');
  await expectActiveWindow(/^Parlour$/);
  screenshot('unexpected-error');
  expect(form.parlour.takeErrors().join()).toContain('card');
});
