import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Form } from '../support/form';
import { openLauncherForm } from '../support/launcher-form';
import { scratchFolder } from '../support/scratch';

const chosen = { x: 120, y: 90, width: 610, height: 450 };

const boundsOf = async (form: Form) => (await form.window()).evaluate((window) => window.getBounds());
const isMaximized = async (form: Form) => (await form.window()).evaluate((window) => window.isMaximized());

function savedPlace(userData: string) {
  const path = join(userData, 'windows.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).data.launcher : undefined;
}

async function moveTo(form: Form, bounds: typeof chosen) {
  await (await form.window()).evaluate((window, to) => window.setBounds(to), bounds);
  await expect.poll(() => boundsOf(form)).toEqual(bounds);
}

async function expectAtRightEdge(form: Form) {
  const area = await form.parlour.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const gap = async () => area.x + area.width - chosen.width - (await boundsOf(form)).x;
  // The window manager may make room for its frame.
  await expect.poll(gap).toSatisfy((pixels) => pixels >= 0 && pixels <= 8);
  expect(await boundsOf(form)).toEqual({ ...chosen, x: expect.any(Number) });
}

test('a window comes back as it was closed, and does not creep', async () => {
  const userData = scratchFolder();
  for (let start = 0; start < 3; start++) {
    const form = await openLauncherForm({ userData });
    if (start === 0) await moveTo(form, chosen);
    await expect.poll(() => boundsOf(form)).toEqual(chosen);
    await form.quit();
    expect(await form.parlour.exited).toBe(0);
    expect(savedPlace(userData)).toEqual({ ...chosen, maximized: false });
  }
});

test('after a kill a maximised window comes back so, and restores to its old place', async () => {
  const first = await openLauncherForm();
  const { userData } = first.parlour;
  await moveTo(first, chosen);
  await (await first.window()).evaluate((window) => window.maximize());
  await expect.poll(() => savedPlace(userData)).toEqual({ ...chosen, maximized: true });
  await first.parlour.kill();

  const second = await openLauncherForm({ userData });
  await expect.poll(() => isMaximized(second)).toBe(true);
  await (await second.window()).evaluate((window) => window.unmaximize());
  await expect.poll(() => boundsOf(second)).toEqual(chosen);
});

test('a window comes back on screen when its monitor has gone, at start and while it is open', async () => {
  const userData = scratchFolder();
  const data = { launcher: { ...chosen, x: 20_000, maximized: false } };
  writeFileSync(join(userData, 'windows.json'), JSON.stringify({ version: 1, data }));
  const form = await openLauncherForm({ userData });
  await expectAtRightEdge(form);

  await moveTo(form, { ...chosen, x: (await boundsOf(form)).x + 400 });
  await form.parlour.app.evaluate(({ screen }) => screen.emit('display-removed'));
  await expectAtRightEdge(form);
});
