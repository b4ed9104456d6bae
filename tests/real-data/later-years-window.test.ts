import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crozzleJson } from '../support/command';
import { openCrozzleForm } from '../support/crozzle-form';
import { scratchFolder } from '../support/scratch';
import { DATA_FOLDER, readTable } from './folder';

const VERDICTS = {
  valid: /is valid/,
  'invalid-crozzle': /crozzle is not valid/,
  'invalid-files': /(list|grid|configuration) (is|are) not valid/,
};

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
  const folder = scratchFolder();
  cpSync(join(DATA_FOLDER, '2017'), folder, { recursive: true });
  const path = join(folder, 'Marking 1 Crozzle.txt');
  chmodSync(path, 0o644);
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
