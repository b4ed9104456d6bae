// The importer's dialog, as the Word List form and the Puzzle Maker show it.
import { expect, test } from 'vitest';
import { openCrozzleForm } from '../support/crozzle-form';
import { expectEveryLook } from '../support/looks';
import { openMakerForm } from '../support/maker-form';
import { scratchFile } from '../support/scratch';
import { wordListForm } from '../support/word-list-form';
import { workbookOf } from '../support/workbook';

const PAIRS = ['sol, sun', 'luna, moon', 'mar, sea', 'río, river', 'cielo, sky', 'nube, cloud'];

test('opened, imported and pasted words are shown as they were read, and the user changes that', async () => {
  const form = await openCrozzleForm({ args: [scratchFile('Spanish.csv', ['Week 5 words', ...PAIRS].join('\n'))] });
  await form.dialogs.press('Make a Word List');
  const list = await wordListForm(form.parlour);
  const dialog = list.page.getByRole('dialog', { name: 'Import Words' });
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const expectSummary = (text: string) => expect.poll(() => dialog.getByRole('status').textContent()).toBe(text);
  const expectWords = (words: string) =>
    expect.poll(() => list.words.inputValue()).toBe(`${words.replaceAll(' ', '\n')}\n`);

  await dialog.getByText('"Week 5 words" is a title.').waitFor();
  expect(await button('OK').isDisabled()).toBe(true);
  await expectEveryLook(list, 'import-question', [
    button('Every cell is a word'),
    dialog.getByRole('region'),
    button('Cancel'),
  ]);
  await button('Words in column 2, clues in column 1').click();
  await dialog.getByRole('checkbox', { name: 'Read line 4' }).uncheck();
  await expectSummary('5 words. 2 skipped.');
  await button('OK').click();
  await expectWords('sun moon river sky cloud');

  const sheets = {
    Sea: [['crab'], ['eel'], ['cod']],
    Farm: [
      ['Word', 'Score'],
      ['hen', 3],
      ['pig', 5],
    ],
  };
  await list.choose('File > Import Words…');
  await list.dialogs.open(scratchFile('more.xlsx', workbookOf(sheets)));
  await dialog.getByRole('combobox', { name: 'Sheet' }).selectOption('Farm');
  await expectSummary('2 words. 1 skipped. Column 2 was not read. Sheet "Sea" was not read.');
  await expectEveryLook(list, 'import-workbook', [dialog.getByRole('combobox'), button('OK')]);
  await button('OK').click();
  await expectWords('sun moon river sky cloud hen pig');

  await form.parlour.app.evaluate(({ clipboard }) => clipboard.writeText('fig - a soft fruit\ndate - grows on a palm'));
  await list.choose('Edit > Paste');
  await expectSummary('2 words.');
  await list.page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await list.choose('Edit > Paste');
  await expectSummary('2 words.');
  await list.page.keyboard.press('Enter');
  await expectWords('sun moon river sky cloud hen pig fig date');
});

test('for a puzzle, the separator and both columns can be changed', async () => {
  const form = await openMakerForm();
  await form.paste('sun is our star\nmoon goes round us\nR&D is no word');
  const dialog = form.page.getByRole('dialog', { name: 'Import Words' });
  const choice = (name: string) => dialog.getByRole('combobox', { name, exact: true });
  const expectSummary = (text: string) => expect.poll(() => dialog.getByRole('status').textContent()).toBe(text);

  await choice('Divide lines at').selectOption('The first space');
  await expectSummary('2 words, with clues. 1 skipped.');
  await expectEveryLook(form, 'import-clues', [choice('Clues'), dialog.getByRole('region')]);
  await choice('Clues').selectOption('None');
  await expectSummary('2 words. 1 skipped. Column 2 was not read.');
  await choice('Words').selectOption('1');
  await dialog.getByRole('button', { name: 'OK' }).click();
  await form.expectRows(['is our star: sun', 'goes round us: moon', 'is no word: R&D']);
});
