import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { expectOpenForms } from '../support/launcher-form';

const press = ({ page }: CrozzleForm, name: string) => page.getByRole('button', { name, exact: true }).click();

test('Check a Crozzle asks for the grid and then for its list, and a cancel leaves the offers', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm();
  await press(form, 'Check a Crozzle…');
  await form.dialogs.open();
  await press(form, 'Check a Crozzle…');
  expect(await form.dialogs.open(grid)).toMatchObject({ title: 'Open Crozzle' });
  expect(await form.dialogs.open(list)).toMatchObject({ title: 'Open Word List' });
  await form.expectScore(validScore);
});

test('Create a Crozzle goes from a list to the Create dialog', async () => {
  const form = await openCrozzleForm();
  await press(form, 'Create a Crozzle…');
  await form.dialogs.open(writePair().list);
  await form.page.getByRole('dialog', { name: 'Create a Crozzle' }).waitFor();
  await form.expectTitle('food.csv - Crozzle');
});

test('with no files of their own, a newcomer can make a puzzle and check a sample', async () => {
  const form = await openCrozzleForm();
  await press(form, 'Make a Puzzle from My Words');
  await expectOpenForms(form.parlour, 'crozzle', 'maker');
  await press(form, 'Check a Sample');
  await form.expectVerdict(/is valid and scores/);
});

test('Create a Sample starts the creator at once', async () => {
  const form = await openCrozzleForm();
  await press(form, 'Create a Sample');
  await form.page.getByText('Best so far', { exact: true }).waitFor();
  await form.expectVerdict(/is valid and scores/);
});

test('a sample contest that is recovered after a kill still has its score to beat', async () => {
  const form = await openCrozzleForm();
  const { userData } = form.parlour;
  await press(form, 'Try a Sample Contest');
  await form.suggestions.first().click();
  const toBeat = await form.page.getByText(/^Score to beat/).textContent();
  await expect.poll(() => existsSync(join(userData, 'unsaved.json'))).toBe(true);
  await form.parlour.kill();

  const again = await openCrozzleForm({ userData });
  await again.dialogs.press('Recover');
  await expect.poll(() => again.page.getByText(/^Score to beat/).allTextContents()).toEqual([toBeat]);
});

test('a sample contest starts empty, shows its score to beat, and says when that is beaten', async () => {
  const form = await openCrozzleForm();
  const { page } = form;
  const contest = page.locator('.contest');
  await press(form, 'Try a Sample Contest');
  await form.suggestions.first().waitFor();
  await form.expectScore(0);
  const [, par] = /^Score to beat: (\d+)/.exec((await contest.textContent())!)!;

  const text = readFileSync('assets/samples/Names HARD crozzle.txt', 'utf8');
  await form.parlour.app.evaluate(({ clipboard }, rows) => clipboard.writeText(rows), text);
  for (const key of ['PageUp', 'Home', 'ControlOrMeta+v']) await page.keyboard.press(key);
  await form.expectVerdict(/is valid and scores/);
  const sampleScore = await form.scoreShown();
  expect(await contest.textContent()).toBe(`You have beaten ${par}! Next: the sample crozzle's ${sampleScore}.`);

  // Under other rules it is another contest.
  await form.choose('Crozzle > Edit Rules…');
  await form.textBox('Points for a word').fill('1000');
  await contest.waitFor({ state: 'hidden' });
  await page.keyboard.press('Escape');
  await contest.waitFor();
  await form.choose('Edit > Undo');
  await page.getByText(`Score to beat: ${par}`).waitFor();

  await form.choose('Help > Open Sample > HARD');
  await form.expectScore(sampleScore);
  expect(await contest.isVisible()).toBe(false);
});
