import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreOfFiles, writeLargerPair, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';

test('Create asks for a time, shows the best grid as it runs, and Stop keeps it', async () => {
  const form = await openCrozzleForm({ args: [writeLargerPair().list] });
  await form.choose('Crozzle > Create…');
  const seconds = form.textBox('Seconds');
  const button = (name: string) => form.page.getByRole('dialog').getByRole('button', { name });
  expect(await seconds.inputValue()).toBe('30');
  await seconds.fill('soon');
  await button('Start').click();
  expect(await form.page.getByRole('alert').textContent()).toMatch(/number of seconds/);
  await button('5 minutes').click();
  expect(await seconds.inputValue()).toBe('300');
  await button('Start').click();

  await expect.poll(() => form.scoreShown()).toBeGreaterThan(0);
  const progress = () => form.progress.evaluate((bar: HTMLProgressElement) => bar.value);
  await expect.poll(progress).toBeGreaterThan(await progress());
  // Both processes answer while the search runs.
  await form.choose('Help > Rules');
  await button('OK').click();

  const seen = await form.scoreShown();
  await form.choose('Crozzle > Stop');
  await form.expectTitle('*Untitled - Crozzle');
  await form.expectVerdict(/is valid/);
  expect(await form.scoreShown()).toBeGreaterThanOrEqual(seen);
  expect(await form.progress.isVisible()).toBe(false);
});

test('a small puzzle ends early, and the form says why', async () => {
  const list = 'BOOK OPAL CAT BILL FRED JACK JILL JUDY MARY PAM'.split(' ');
  const form = await openCrozzleForm({ args: [writePair({ header: '10,4,4,MAGAZINE', list }).list] });
  await form.startCreating(3600);
  await form.page.getByText(/^Created in .* It ended early, as trial after trial reached the same score/).waitFor();
  await form.expectVerdict(/is valid/);
});

test('a created crozzle is untitled, so Save leaves the opened file alone', async () => {
  const { folder, list, grid } = writePair();
  const original = readFileSync(grid, 'utf8');
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.startCreating(1);
  await form.expectTitle('*Untitled - Crozzle');

  await form.choose('File > Save Crozzle');
  expect((await form.dialogs.save(join(folder, 'new.txt'))).defaultPath).not.toMatch(/lunch\.txt$/);
  await form.expectTitle('new.txt - Crozzle');
  await form.expectScore(scoreOfFiles(list, join(folder, 'new.txt')));
  expect(readFileSync(join(folder, 'new.txt'), 'utf8')).toMatch(/^([A-Z ]{7}\r\n){5}[A-Z ]{7}$/);
  expect(readFileSync(grid, 'utf8')).toBe(original);
});

test('a search whose threads all die keeps its grid, and says that it failed', async () => {
  const form = await openCrozzleForm({ args: [writeLargerPair().list] });
  await form.parlour.app.evaluate(() => {
    process.on('worker', (worker) => worker.once('message', () => void worker.terminate()));
  });
  await form.startCreating(300);
  expect((await form.dialogs.press('OK')).text).toMatch(/The search failed.*exited with status 1/s);
  await form.page.getByText(/^The search failed after/).waitFor();
  await form.expectVerdict(/is valid/);
});

test('the Creator box is shown only beside the grid that it tells of', async () => {
  const form = await openCrozzleForm({ args: [writePair().list] });
  const box = form.page.getByRole('group', { name: 'Creator' });
  await form.createUnsaved();
  const told = await box.textContent();
  await form.choose('Edit > Undo');
  await box.waitFor({ state: 'hidden' });
  await form.choose('Edit > Redo');
  await box.waitFor();
  expect(await box.textContent()).toBe(told);
});

test('where no two words can cross, Create says so without using its time', async () => {
  const list = ['AB', 'CD', 'EF', 'GH', 'IJ', 'KL', 'MN', 'OP', 'QR', 'ST'];
  const form = await openCrozzleForm({ args: [writePair({ list }).list] });
  await form.startCreating(300);
  expect((await form.dialogs.press('OK')).text).toMatch(/no two words/);
  await form.expectTitle('food.csv - Crozzle');
});
