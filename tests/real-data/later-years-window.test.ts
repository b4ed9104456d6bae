import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crozzleJson } from '../support/command';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { scratchFolder } from '../support/scratch';
import { wordListForm } from '../support/word-list-form';
import { DATA_FOLDER, readTable } from './folder';

const VERDICTS = {
  valid: /is valid/,
  'invalid-crozzle': /crozzle is not valid/,
  'invalid-files': /(list|grid|configuration) (is|are) not valid/,
};

function copyOf(year: string) {
  const folder = scratchFolder();
  for (const name of readdirSync(join(DATA_FOLDER, year)).filter((each) => each.includes('.'))) {
    writeFileSync(join(folder, name), readFileSync(join(DATA_FOLDER, year, name)));
  }
  return folder;
}

function change(path: string, from: string, to: string) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

async function editWords(form: CrozzleForm, edit: (words: string) => string) {
  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await expect.poll(() => list.words.inputValue()).not.toBe('');
  await list.words.fill(edit(await list.words.inputValue()));
  await list.closeBy(list.use);
}

test.for(['2016', '2017', '2018'])('every marking file of %s shows its verdict and score', async (year) => {
  const form = await openCrozzleForm();
  const rows = readTable(year, 'expected.csv');
  expect(rows).not.toEqual([]);
  for (const { crozzle, configuration, verdict, score } of rows) {
    await form.drop(...[configuration, crozzle].filter(Boolean).map((name) => join(DATA_FOLDER, year, name)));
    await form.expectTitle(`${crozzle} - Crozzle`);
    await form.expectVerdict(VERDICTS[verdict]);
    await form.expectScore(Number(score));
  }
});

test.for([
  ['Crozzle', 'Configuration'],
  ['Configuration', 'Crozzle'],
])('a 2016 %s says what it lacks, and its %s completes it', async ([first, second]) => {
  const form = await openCrozzleForm();
  await form.openCrozzle(join(DATA_FOLDER, '2016', `Test 2 ${first}.txt`));
  await form.page.getByText(new RegExp(`Open it with its ${second}`, 'i')).waitFor();
  await form.openCrozzle(join(DATA_FOLDER, '2016', `Test 2 ${second}.txt`));
  await form.expectScore(687);
  await form.expectTitle('Test 2 Crozzle.txt - Crozzle');
});

test('a crozzle is created from a 2016 task, and saved as a 2016 crozzle', async () => {
  const [task, configuration] = ['', ' Configuration'].map((end) =>
    join(DATA_FOLDER, '2016/contest', `Test 3 - HARD${end}.txt`),
  );
  const path = join(scratchFolder(), 'mine.txt');
  const form = await openCrozzleForm({ args: [task, configuration] });
  const score = await form.createUnsaved();
  await form.choose('File > Save Crozzle');
  expect((await form.dialogs.save(path)).defaultPath).toMatch(/Test 3 - HARD created\.txt$/);
  await form.expectTitle('mine.txt - Crozzle');
  expect(await crozzleJson(['check', path, configuration, '--strict'])).toMatchObject({ status: 0, score });
});

test('a 2017 crozzle is edited, and saved in its own format with its other lines intact', async () => {
  const path = join(copyOf('2017'), 'Marking 1 Crozzle.txt');
  const before = readFileSync(path, 'utf8');
  const form = await openCrozzleForm({ args: [path] });
  await form.expectScore(642);

  // RODDY is cut to ROD, and TY goes.
  await form.cursorCell.focus();
  for (const key of ['End', ...Array(8).fill('ArrowDown'), 'Delete', 'ArrowDown', 'Delete', 'ArrowLeft', 'Delete']) {
    await form.page.keyboard.press(key);
  }
  await form.expectTitle('*Marking 1 Crozzle.txt - Crozzle');
  await form.expectVerdict(/is valid/);
  const score = await form.scoreShown();
  await form.choose('File > Save Crozzle As…');
  await form.dialogs.save(join(scratchFolder(), 'elsewhere.txt'));
  expect((await form.dialogs.press('Cancel')).text).toMatch(/its configuration, which is not in that folder/);
  await form.choose('File > Save Crozzle');
  await form.expectTitle('Marking 1 Crozzle.txt - Crozzle');

  const lines = (text: string) => text.split(/\r?\n/).filter(Boolean);
  const [old, now] = [lines(before), lines(readFileSync(path, 'utf8'))];
  expect(old.filter((line) => !now.includes(line))).toEqual(['ROW=10,RODDY,6', 'COLUMN=10,TY,9']);
  expect(now.filter((line) => !old.includes(line))).toEqual(['ROW=10,ROD,6']);
  expect(await crozzleJson(['check', path, '--strict'])).toMatchObject({ status: 0, score });
});

test("Validate reads a 2017 set's files again under another grid, and keeps words that were edited", async () => {
  const folder = copyOf('2017');
  const file = (name: string) => join(folder, `Marking 1 ${name}.txt`);
  writeFileSync(file('Entry'), ['ALAN', 'L', ...Array(8).fill(' ')].join('\n'));
  const form = await openCrozzleForm({ args: [file('Crozzle')] });
  await form.openCrozzle(file('Entry'));
  await form.expectScore(21);
  change(file('Wordlist'), 'WALTER', 'WALTER,QUUX');
  change(file('Configuration'), 'POINTS_PER_WORD=10', 'POINTS_PER_WORD=20');
  await form.choose('Crozzle > Validate');
  await form.expectScore(41);
  expect(await form.words.last().textContent()).toBe('QUUX');

  await editWords(form, (words) => `${words}ZEBRA`);
  change(file('Wordlist'), 'QUUX', 'QUAIL');
  await form.choose('Crozzle > Validate');
  await form.page
    .getByText(/with the unsaved changes/)
    .first()
    .waitFor();
  expect(await form.words.last().textContent()).toBe('ZEBRA');
});

test("a 2016 crozzle's faulty word is shown for correction, and saved corrected", async () => {
  const folder = copyOf('2016');
  const [path, configuration] = ['Crozzle', 'Configuration'].map((name) => join(folder, `Test 1 ${name}.txt`));
  change(path, 'ALAN,', 'AL4N,');
  const form = await openCrozzleForm({ args: [path, configuration] });
  await editWords(form, (words) => words.replace('AL4N', 'ALLAN'));
  await form.expectScore(57);
  await form.choose('File > Save Crozzle');
  await form.expectTitle('Test 1 Crozzle.txt - Crozzle');
  expect(readFileSync(path, 'utf8')).toMatch(/^EASY,30,.*\s+ALLAN,ANGELA,/);
});
