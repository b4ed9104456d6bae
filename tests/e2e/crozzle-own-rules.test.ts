import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { crozzleJson } from '../support/command';
import { scoreOfFiles, validScore, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { RankingForm } from '../support/ranking-form';
import { scratchFile } from '../support/scratch';
import { wordListForm } from '../support/word-list-form';

const read = (path: string) => readFileSync(path, 'utf8');

async function openRules(form: CrozzleForm) {
  await form.choose('Crozzle > Edit Rules…');
  const dialog = form.page.getByRole('dialog', { name: 'Edit Rules' });
  await dialog.waitFor();
  return { dialog, press: (name: string) => dialog.getByRole('button', { name }).click() };
}

/** P stands at one crossing of the valid grid, where HARD gives it 16. */
async function raiseP(form: CrozzleForm) {
  const { press } = await openRules(form);
  await form.textBox('P at a crossing').fill('116');
  await press('OK');
  await form.expectScore(validScore + 100);
}

async function openPair() {
  const pair = writePair();
  const form = await openCrozzleForm({ args: [pair.list, pair.grid] });
  await form.expectScore(validScore);
  return { ...pair, form };
}

async function openOwnFile() {
  const { folder, form } = await openPair();
  const path = join(folder, 'mine.crozzle');
  await form.choose('File > Save Crozzle As…');
  await form.dialogs.save(path);
  await form.expectTitle('mine.crozzle - Crozzle');
  return { folder, form, path };
}

test('the Rules dialog scores the grid as you type, names a mistake, and can be cancelled or undone', async () => {
  const { form } = await openPair();
  const { dialog, press } = await openRules(form);
  const expectOutcome = (text: RegExp) => expect.poll(() => dialog.getByRole('status').textContent()).toMatch(text);
  await expectAccessible(form.page);
  screenshot('rules');
  await form.textBox('Points for a word').fill('20');
  await expectOutcome(new RegExp(`scores ${validScore + 30}`));
  await form.textBox('Words down, least').fill('2');
  await expectOutcome(new RegExp(`not valid.*would score ${validScore + 30}`));
  await form.textBox('Words down, most').fill('1');
  await press('OK');
  await expectOutcome(/Words down: the least is above the most/);
  await dialog.getByRole('combobox', { name: 'Start from' }).selectOption('EASY');
  await expectOutcome(/scores 10\./);
  await press('Cancel');
  await form.expectScore(validScore);
  await form.expectTitle('lunch.txt - Crozzle');

  await raiseP(form);
  await form.expectTitle('*lunch.txt - Crozzle');
  expect(await form.textBox('Level').inputValue()).toBe('Own rules');
  await form.choose('Help > Rules');
  expect(await form.page.getByRole('row', { name: /^The open rules/ }).innerText()).toMatch(/P\s116/);
  await form.page.keyboard.press('Escape');
  await form.choose('Edit > Undo');
  await form.expectScore(validScore);
  await form.expectTitle('lunch.txt - Crozzle');
});

test("a changed letter's value and a lock are saved, and are there after a restart", async () => {
  const { folder, form } = await openPair();
  const path = join(folder, 'mine.crozzle');
  await raiseP(form);
  const score = await form.createUnsaved();
  await form.cursorCell.focus();
  await form.choose('Edit > Select All');
  await form.choose('Edit > Lock Words');
  await expect.poll(() => form.locks()).not.toEqual([]);
  const locks = await form.locks();
  await form.choose('File > Save Crozzle');
  expect((await form.dialogs.press('Save as .crozzle…')).text).toContain('cannot hold the locks and the rules');
  expect((await form.dialogs.save(path)).defaultPath).toMatch(/food created\.crozzle$/);
  await form.expectTitle('mine.crozzle - Crozzle');
  await form.quit();
  await form.parlour.exited;

  const again = await openCrozzleForm({ userData: form.parlour.userData, args: [path] });
  await again.expectTitle('mine.crozzle - Crozzle');
  await again.expectScore(score);
  expect(await again.locks()).toEqual(locks);
  await openRules(again);
  expect(await again.textBox('P at a crossing').inputValue()).toBe('116');
  expect(await crozzleJson(['check', path])).toMatchObject({ status: 0, score, level: null });
});

test('a crozzle that was opened from a pair is saved to it, once the user knows what that leaves out', async () => {
  const { form, list, grid } = await openPair();
  await form.choose('Edit > Lock Words');
  await form.expectTitle('*lunch.txt - Crozzle');
  await form.choose('File > Save Crozzle');
  expect((await form.dialogs.press('Save Anyway')).text).toContain('cannot hold the locks');
  await form.expectTitle('lunch.txt - Crozzle');
  expect(scoreOfFiles(list, grid)).toBe(validScore);
});

test("a .crozzle file's words can be edited and keep their clues, and its grid can be handed in alone", async () => {
  const { folder, form, path } = await openOwnFile();
  const file = JSON.parse(read(path));
  file.words[0] = { text: 'Plum', clue: 'A prune, once' };
  writeFileSync(path, JSON.stringify(file));
  await form.choose('Crozzle > Validate');
  await form.page
    .getByText(/with the changes on disk/)
    .first()
    .waitFor();

  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await expect.poll(() => list.words.inputValue()).toMatch(/^Plum\nPEAR/);
  await list.words.fill('Plum, pear, rice, crème');
  await list.closeBy(list.use);
  await form.expectTitle('*mine.crozzle - Crozzle');
  await form.expectScore(validScore);
  await form.choose('File > Save Crozzle');
  await form.expectTitle('mine.crozzle - Crozzle');
  expect(JSON.parse(read(path)).words).toEqual([file.words[0], ...['pear', 'rice', 'crème'].map((text) => ({ text }))]);

  await form.choose('File > Save Crozzle As…');
  await form.dialogs.save(join(folder, 'entry.txt'));
  await form.page
    .getByText(/copy of the grid alone/)
    .first()
    .waitFor();
  expect(scoreOfFiles(writePair().list, join(folder, 'entry.txt'))).toBe(validScore);
  await form.expectTitle('mine.crozzle - Crozzle');
});

test("an entry is opened under the marker's rules, which are saved to the marker's file and never to the entry", async () => {
  const { form, path } = await openOwnFile();
  const entry = scratchFile('ann.crozzle', read(path).replace('"PEACH"', '"EXTRA"'));
  const handedIn = JSON.parse(read(entry));
  await raiseP(form);
  await form.choose('Crozzle > Rank Entries…');
  await form.dialogs.open(dirname(entry));
  const ranking = new RankingForm(form.parlour, await form.parlour.page('ranking'));
  await ranking.page.getByRole('row', { name: new RegExp(`${validScore + 100}`) }).dblclick();
  await form.dialogs.press('Save');
  await form.expectTitle('ann.crozzle - Crozzle');
  await form.expectScore(validScore + 100);
  expect(JSON.parse(read(path)).rules.crossingPoints.P).toBe(116);

  await form.choose('Edit > Lock Words');
  await form.expectTitle('*ann.crozzle - Crozzle');
  await form.choose('File > Save Crozzle');
  await form.expectTitle('ann.crozzle - Crozzle');
  expect(JSON.parse(read(entry))).toEqual({ ...handedIn, locks: [expect.anything(), expect.anything()] });
});

test('edited words go back to their own crozzle, though another has been opened', async () => {
  const { form, path } = await openOwnFile();
  const other = scratchFile('other.crozzle', read(path));
  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await expect.poll(() => list.words.inputValue()).toMatch(/^PLUM/);
  await list.words.fill([...words, 'zebra'].join('\n'));
  await form.drop(other);
  await form.expectTitle('other.crozzle - Crozzle');
  await list.closeBy(list.use);
  await form.expectTitle('*mine.crozzle - Crozzle');
  expect(await form.words.last().textContent()).toBe('ZEBRA');
});

test('a grid that was corrected and saved before its list was opened stays corrected', async () => {
  const { list, grid } = writePair({ header: '10,4,4,HARD', rows: ['XLUM', 'E   ', 'A   ', 'RICE'] });
  const form = await openCrozzleForm({ args: [grid] });
  await form.expectTitle('lunch.txt - Crozzle');
  await form.cursorCell.focus();
  await form.page.keyboard.press('p');
  await form.expectTitle('*lunch.txt - Crozzle');
  await form.choose('File > Save Crozzle');
  await form.expectTitle('lunch.txt - Crozzle');
  await form.openWordList(list);
  await form.expectScore(validScore);
});
