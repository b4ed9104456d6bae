import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { validScore, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';

async function start(form: CrozzleForm, mode: RegExp, seconds: number) {
  await form.choose('Crozzle > Create…');
  await form.page.getByRole('radio', { name: mode }).check();
  await form.textBox('Seconds').fill(String(seconds));
  await form.page.getByRole('button', { name: 'Start' }).click();
}

test('a suggestion is placed by Enter or a click, and gains what it promised', async () => {
  const form = await openCrozzleForm({ args: [writePair().list] });
  const box = form.page.getByRole('group', { name: 'Suggestions' });
  const rows = box.getByRole('option');
  await form.cursorCell.focus();
  await form.page.keyboard.type('plum');
  await form.page.keyboard.press('Home');
  await expect
    .poll(() => rows.allTextContents())
    .toEqual(['+34 PEAR down, row 1, column 1', '+27 PEACH down, row 1, column 1']);
  await box.getByRole('listbox').press('ArrowDown');
  await form.page.keyboard.press('Enter');
  await form.expectScore(72 + 34);

  await form.words.filter({ hasText: 'LIME' }).click();
  await box.getByText('LIME joins the grid nowhere.').waitFor();
  await form.words.filter({ hasText: 'APPLE' }).click();
  await expect.poll(() => rows.allTextContents()).toEqual(['+59 APPLE across, row 3, column 1']);
  await expectAccessible(form.page);
  screenshot('crozzle-suggestions');
  await rows.click();
  await form.expectScore(72 + 34 + 59);
});

test('the creator names hopeless locks, completes, improves and starts anew', async () => {
  const { list, grid } = writePair({ header: '11,6,7,HARD', list: [...words, 'POMEGRANATE'] });
  const form = await openCrozzleForm({ args: [list, grid] });
  const run = form.page.getByRole('group', { name: 'Creator' });
  const typeInFirstRow = async (text: string) => {
    await form.cursorCell.focus();
    for (const key of ['PageUp', 'Home', ...text.split(''), 'Home', 'ArrowRight']) await form.page.keyboard.press(key);
  };
  await form.expectScore(validScore);
  expect(await run.isVisible()).toBe(false);

  await start(form, /Improve/, 1);
  await form.page.getByText(/^Improved by/).waitFor();
  await form.expectTitle('*Untitled - Crozzle');
  expect(await form.scoreShown()).toBeGreaterThan(validScore);
  expect(await run.getByRole('img').getAttribute('aria-label')).toContain(`to ${await form.scoreShown()} at`);
  expect(await run.getByRole('option').first().textContent()).toBe('POMEGRANATE (too long)');
  await run.getByText(/words left out; 1 cannot fit at all/).waitFor();
  await expectAccessible(form.page);
  screenshot('crozzle-run');
  await form.choose('Edit > Undo');
  await form.expectScore(validScore);

  await typeInFirstRow('plug');
  await form.choose('Edit > Lock Words');
  await start(form, /Complete/, 300);
  expect((await form.dialogs.press('OK')).text).toMatch(/PLUG \(across\) at row 1, column 1 is not on the word list/);

  await typeInFirstRow('plum');
  await form.choose('Edit > Lock Words');
  await form.choose('Crozzle > Create…');
  await expect.poll(() => form.page.getByRole('radio', { name: /Complete/ }).isChecked()).toBe(true);
  await expectAccessible(form.page);
  screenshot('crozzle-create-dialog');
  await form.page.keyboard.press('Escape');
  await start(form, /Complete/, 1);
  await form.page.getByText(/^Created in/).waitFor();
  expect(await form.scoreShown()).toBeGreaterThan(validScore);
  await form.cursorCell.focus();
  for (const key of ['PageUp', 'Home', 'ArrowRight']) await form.page.keyboard.press(key);
  await expect.poll(() => form.cursorCell.ariaSnapshot()).toMatch(/PLUM/);

  await start(form, /New/, 1);
  await form.dialogs.press('Cancel');
  await form.expectTitle('*Untitled - Crozzle');
});
