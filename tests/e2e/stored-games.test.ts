import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from '../support/app';
import { scratchFile } from '../support/scratch';
import { handOf, openWarForm } from '../support/war-form';

test('after a kill the game resumes as it stood, with the same cards to come', async () => {
  const killed = await openWarForm();
  await killed.playNumber(221);
  await killed.deal(7);
  await killed.expectHands(7);
  await killed.parlour.kill();

  const form = await openWarForm({ userData: killed.parlour.userData });
  expect(await form.shown()).toEqual(handOf(221, 7));
  await form.deal(1);
  await expect.poll(() => form.shown()).toEqual(handOf(221, 8));
});

test('moves that are still being saved when the form closes are not lost', async () => {
  const { page, parlour } = await openWarForm();
  await page.evaluate(`for (let hand = 0; hand < 25; hand++) void parlour.request('war:play', 'draw');
    void parlour.request('game:record').then(() => setTimeout(close));`);
  expect(await parlour.exited).toBe(0);
  expect(JSON.parse(readFileSync(join(parlour.userData, 'war.json'), 'utf8')).data.state.handsDealt).toBe(25);
});

test('a damaged file is set aside and the player is told, also where the launcher has read it before', async () => {
  const text = '{"version":1,"data":{"gameNu';
  const userData = dirname(scratchFile('war.json', text));
  const launcher = await launch({ userData });
  const page = await launcher.page('launcher');
  expect(await page.evaluate('parlour.request("launcher:view")')).toEqual({
    standings: {},
    canRecover: [],
    solving: null,
  });
  await launcher.app.evaluate(({ app }) => void setImmediate(() => app.quit()));
  await launcher.exited;

  const form = await openWarForm({ userData });
  const keptAs = join(
    userData,
    readdirSync(userData).find((name) => name.startsWith('war.json.damaged'))!,
  );
  expect((await form.dialogs.press('OK')).text).toContain(keptAs);
  await form.deal(1);
  await form.expectHands(1);
  expect(readFileSync(keptAs, 'utf8')).toBe(text);
});

test('a file from a newer version is left untouched, and the player is told that play is not saved', async () => {
  const text = '{"version":99,"data":{}}';
  const path = scratchFile('war.json', text);
  const form = await openWarForm({ userData: dirname(path) });
  expect((await form.dialogs.press('OK')).text).toMatch(/newer version.*will not be saved/s);
  await form.deal(2);
  await form.expectHands(2);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('saves that fail are reported once, and play goes on', async () => {
  const form = await openWarForm();
  const path = join(form.parlour.userData, 'war.json');
  rmSync(path);
  mkdirSync(path);
  await form.deal(3);
  await form.expectHands(3);
  expect((await form.dialogs.press('OK')).text).toContain(`Cannot write "${path}"`);
  expect(await form.dialogs.unanswered()).toEqual([]);
});
