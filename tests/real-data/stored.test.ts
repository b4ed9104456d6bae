// What a release stored must open, whole, in every later one.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from '../support/app';
import { openCrozzleForm } from '../support/crozzle-form';
import { Form } from '../support/form';
import { NightForm } from '../support/game-night-form';
import { scratchFolder } from '../support/scratch';
import { statisticsOf } from '../support/statistics';
import { openWarForm } from '../support/war-form';
import { DATA_FOLDER } from './folder';

const STORED = resolve(DATA_FOLDER, '../stored');

function storedData() {
  const [userData, folder] = [scratchFolder(), scratchFolder()];
  cpSync(join(STORED, 'FOLDER'), folder, { recursive: true });
  for (const name of readdirSync(STORED).filter((each) => each.endsWith('.json'))) {
    const text = readFileSync(join(STORED, name), 'utf8');
    writeFileSync(join(userData, name), text.replaceAll('FOLDER', JSON.stringify(folder).slice(1, -1)));
  }
  return { userData, folder };
}

async function expectBounds(form: Form, bounds: object) {
  await expect.poll(async () => (await form.window()).evaluate((window) => window.getBounds())).toEqual(bounds);
}

test('War resumes with its statistics', async () => {
  const form = await openWarForm(storedData());
  const cards = [expect.stringMatching(/king of diamonds/i), expect.stringMatching(/jack of hearts/i)];
  expect(await form.shown()).toEqual([...cards, '4', '2', 'Computer Wins']);
  await expectBounds(form, { x: 60, y: 70, width: 660, height: 400 });
  const totals = { 'Games won': [1, 0], 'Hands won': [16, 0], 'Hands lost': [16, 0], 'Hands tied': [1, 0] };
  expect(await statisticsOf(form)).toEqual(totals);
  expect(await form.page.getByRole('dialog', { includeHidden: true }).allTextContents()).toContainEqual(
    expect.stringContaining('Game number 12345'),
  );
  await form.expectHands(7);
});

test('Game Night resumes in its round, with its statistics', async () => {
  const parlour = await launch({ ...storedData(), args: ['--game-night'] });
  const form = new NightForm(parlour, await parlour.page('game-night'));
  await form.page.getByText('Game number 777', { exact: true }).waitFor();
  expect(await form.purse()).toBe('35');
  expect(await form.text()).toMatch(/^Shut the Box\s+10 gil at stake/);
  const pieces = (await form.pieces()).filter((piece) => !piece.endsWith('up'));
  expect(pieces).toEqual(['Tile 9, down', 'Die showing 1', 'Die showing 5']);
  expect(await form.menuEntry('Game > Coach')).toMatchObject({ checked: true });
  expect(await form.menuEntry('Game > Auto-Roll and Forced Moves')).toMatchObject({ checked: false });
  expect(await form.offered()).toEqual(['6', '1', '5', '1 and 5'].map((tiles) => `Turn down ${tiles}`));
  await expectBounds(form, { x: 170, y: 110, width: 1100, height: 680 });
  expect(await form.totals()).toEqual({
    'Card Shark: rounds': [1, 0, 0],
    'Card Shark: paid nothing': [1, 0, 0],
    'Card Shark: gil staked': [5, 0, 0],
  });
});

test('unsaved work is recovered with its locks', async () => {
  const form = await openCrozzleForm(storedData());
  expect((await form.dialogs.press('Recover')).text).toContain('hard.txt');
  await form.expectTitle('*hard.txt - Crozzle');
  await form.page.getByText('It would score 1709.').waitFor();
  expect(await form.problems.allTextContents()).toEqual([expect.stringMatching(/row 3, column 13/i)]);
  expect(await form.locks()).toEqual(['OTTO', 'VICTOR']);
  await expectBounds(form, { x: 120, y: 40, width: 1150, height: 780 });
});

test('the recent files reopen, and dialogs open in their folders', async () => {
  const { userData, folder } = storedData();
  const form = await openCrozzleForm({ userData });
  await form.dialogs.press('Not Now');
  await form.choose('File > Open Word List…');
  expect(resolve((await form.dialogs.open()).defaultPath)).toBe(join(folder, 'lists'));
  await form.choose('File > Open Crozzle…');
  expect(resolve((await form.dialogs.open()).defaultPath)).toBe(join(folder, 'grids'));
  await form.choose('File > Open Recent > 1 hard.txt with hard.csv (grids)');
  await form.expectScore(1734);
  await form.choose('File > Open Recent > 2 easy.txt with easy.csv (grids)');
  await form.expectScore(79);
});
