// A form may be closed at any moment, even before it has loaded. An error on the way fails the test.
import { setTimeout as sleep } from 'node:timers/promises';
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { expectActiveWindow, hasXdotool } from '../support/desktop';
import { expectOpenForms, openLauncherForm } from '../support/launcher-form';
import type { Form } from '../support/form';

const MOMENTS = ['created', 'show', 'did-start-navigation', 'did-navigate', 'dom-ready', 'did-finish-load'];

/** Opens a form by `open`, closes it at that moment of its life, and waits until it has gone. */
async function closeAt(moment: string, { parlour }: Form, open: () => Promise<unknown>) {
  const closing = await parlour.app.evaluateHandle(({ app }, event) => {
    const closed = new Promise((resolve) => {
      app.once('browser-window-created', (_, window) => {
        const close = () => window.isDestroyed() || window.close();
        window.once('closed', resolve);
        if (event === 'created') queueMicrotask(close);
        else (event === 'show' ? window : window.webContents).once(event, () => setImmediate(close));
      });
    });
    return { closed };
  }, moment);
  await open();
  await closing.evaluate(({ closed }) => closed.then(() => {}));
}

test.for(['Crozzle', 'War', '221 Game Night'])('%s can be closed while it opens', async (program) => {
  const launcher = await openLauncherForm();
  for (const moment of MOMENTS) await closeAt(moment, launcher, () => launcher.choose(`File > ${program}`));
  await expectOpenForms(launcher.parlour, 'launcher');
  expect(launcher.parlour.takeErrors()).toEqual([]);
});

test('the forms that Crozzle opens can be closed while they open', async () => {
  const { folder, list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  const rank = () => form.choose('Crozzle > Rank Entries…').then(() => form.dialogs.open(folder));
  for (const moment of MOMENTS) {
    await closeAt(moment, form, () => form.choose('File > Edit Word List…'));
    await closeAt(moment, form, () => form.choose('File > Parlour Launcher'));
    await closeAt(moment, form, rank);
  }
  await expectOpenForms(form.parlour, 'crozzle');
  expect(form.parlour.takeErrors()).toEqual([]);
});

test.runIf(hasXdotool).for([0, 50, 150])('Ctrl+W can follow Ctrl+E after %i ms', async (delay) => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);
  await expectActiveWindow(/Crozzle/);
  execFileSync('xdotool', ['key', '--delay', String(delay), 'ctrl+e', 'ctrl+w']);
  // An error would come within moments, and nothing signals its absence.
  await sleep(1000);
  expect(form.parlour.takeErrors()).toEqual([]);
});
