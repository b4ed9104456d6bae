import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { invalidRows, validRows, validScore, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { scratchFile } from '../support/scratch';

const read = (path: string) => readFileSync(path, 'utf8');

async function typeLetter(form: CrozzleForm, letter: string) {
  await form.cursorCell.focus();
  await form.page.keyboard.press(letter);
  await expect.poll(() => form.title()).toMatch(/^\*/);
}

test('Validate reads the files again unless work is unsaved, and Save asks about a changed file', async () => {
  const { folder, list, grid } = writePair({ rows: invalidRows });
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(0);

  writeFileSync(grid, validRows.join('\r\n'));
  await form.choose('Crozzle > Validate');
  await form.expectScore(validScore);
  writeFileSync(list, ['10,6,7,MEDIUM', ...words].join(','));
  await form.choose('Crozzle > Validate');
  await expect.poll(() => form.textBox('Level').inputValue()).toBe('MEDIUM');
  await form.expectTitle('lunch.txt - Crozzle');

  // Neither the changes that Validate read nor its own saves make Save ask, and an invalid grid is saved.
  for (const letter of 'QX') {
    await typeLetter(form, letter);
    await form.choose('File > Save Crozzle');
    await form.expectTitle('lunch.txt - Crozzle');
    expect(read(grid)).toContain(letter);
  }

  await typeLetter(form, 'Z');
  const theirs = invalidRows.join('\n');
  writeFileSync(grid, theirs);
  await form.choose('Crozzle > Validate');
  await form.page
    .getByText(/with the unsaved changes/)
    .first()
    .waitFor();
  await form.choose('File > Save Crozzle');
  expect((await form.dialogs.press('Cancel')).text).toMatch(/lunch\.txt has changed on disk/);
  await form.choose('File > Save Crozzle');
  await form.dialogs.press('Save As…');
  expect((await form.dialogs.save()).defaultPath).toMatch(/lunch\.txt$/);
  expect(read(grid)).toBe(theirs);
  await form.choose('File > Save Crozzle');
  await form.dialogs.press('Overwrite');
  await form.expectTitle('lunch.txt - Crozzle');
  const mine = read(grid);
  expect(mine).toContain('Z');

  rmSync(grid);
  await form.choose('Crozzle > Validate');
  expect((await form.dialogs.press('OK')).text).toMatch(/lunch\.txt.*no such file/);
  await form.expectTitle('*lunch.txt - Crozzle');
  await form.choose('File > Save Crozzle');
  await form.expectTitle('lunch.txt - Crozzle');
  expect(read(grid)).toBe(mine);

  await form.choose('Help > Open Sample > EASY');
  await form.expectTitle('Names EASY crozzle.txt - Crozzle');
  await form.choose('File > Save Crozzle');
  await form.dialogs.save(join(folder, 'sample.txt'));
  await form.expectTitle('sample.txt - Crozzle');
});

test('recent files outlast a restart, reopen as a pair, and leave the list when they have gone', async () => {
  const [kept, gone] = [writePair(), writePair({ rows: invalidRows })];
  const item = (place: number, { folder }: typeof kept) =>
    `File > Open Recent > ${place} lunch.txt with food.csv (${basename(folder)})`;
  const clear = 'File > Open Recent > Clear Recent Files';
  const first = await openCrozzleForm({ args: [kept.list] });
  await first.openCrozzle(kept.grid);
  await first.expectScore(validScore);
  await first.drop(gone.list, gone.grid);
  await first.expectScore(0);
  await first.quit();
  await first.parlour.exited;

  const form = await openCrozzleForm({ userData: first.parlour.userData });
  const recent = async () => (await form.menu()).map(({ path }) => path).filter((path) => path.includes('Recent'));
  expect(await recent()).toEqual([item(1, gone), item(2, kept), clear]);
  await form.choose(item(2, kept));
  await form.expectScore(validScore);

  rmSync(gone.grid);
  await form.choose(item(2, gone));
  expect((await form.dialogs.press('OK')).text).toMatch(/lunch\.txt is no longer there/);
  await expect.poll(recent).toEqual([item(1, kept), clear]);
  await form.expectScore(validScore);
  await form.choose(clear);
  await expect.poll(recent).toEqual([clear]);
});

test('a file of bare words offers the word list form, however it is opened', async () => {
  const form = await openCrozzleForm();
  const text = scratchFile('food.txt', words.join('\n'));
  await form.openWordList(scratchFile('food.csv', words.join(',')));
  await form.dialogs.press('Open Anyway');
  await form.expectTitle('food.csv - Crozzle');
  await form.openWordList(text);
  await form.dialogs.press('Cancel');
  await form.drop(text);
  expect((await form.dialogs.press('Make a Word List')).text).toMatch(/food\.txt/);
  const editor = await form.parlour.page('word-list');
  await expect.poll(() => editor.locator('textarea').inputValue()).toContain('PEACH');
  await form.expectTitle('food.csv - Crozzle');
});
