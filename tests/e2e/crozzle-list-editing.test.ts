import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreOfFiles, validScore, words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { scratchFile } from '../support/scratch';
import { wordListForm } from '../support/word-list-form';

/** PLUM and PEAR are locked, and RICE has become RICED, which is not on the list. */
async function openWithUnsavedWork() {
  const pair = writePair();
  const form = await openCrozzleForm({ args: [pair.list, pair.grid] });
  await form.expectScore(validScore);
  await form.choose('Edit > Lock Words');
  await form.cursorCell.focus();
  for (const key of [...Array(3).fill('ArrowDown'), ...Array(4).fill('ArrowRight'), 'd']) {
    await form.page.keyboard.press(key);
  }
  await form.expectScore(0);
  return { ...pair, form };
}

async function editList(form: CrozzleForm) {
  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await expect.poll(() => list.words.inputValue()).not.toBe('');
  return list;
}

test.for(['Save and Use', 'Save', 'Save As and Use'])(
  'a word added with %s keeps the grid, its locks and its history, and checks it again',
  async (how) => {
    const { folder, form } = await openWithUnsavedWork();
    const list = await editList(form);
    await list.words.fill([...words, 'riced'].join('\n'));
    if (how === 'Save As and Use') {
      await list.choose('File > Save As…');
      await list.dialogs.save(join(folder, 'more.csv'));
    }
    if (how === 'Save') await list.choose('File > Save');
    else await (how === 'Save and Use' ? list.closeBy(list.use) : list.use.click());

    await form.expectScore(validScore + 4);
    await form.expectTitle('*lunch.txt - Crozzle');
    expect(await form.locks()).toEqual(['PEAR', 'PLUM']);
    await form.choose('Edit > Undo');
    await form.expectScore(validScore);
    await form.choose('Edit > Undo');
    await form.expectTitle('lunch.txt - Crozzle');
    expect(await form.words.count()).toBe(11);
  },
);

test('Save and Use brings its words and level to a crozzle that has become a .crozzle file meanwhile', async () => {
  const { folder, form } = await openWithUnsavedWork();
  const list = await editList(form);
  await form.choose('File > Save Crozzle As…');
  await form.dialogs.save(join(folder, 'all.crozzle'));
  await form.expectTitle('all.crozzle - Crozzle');
  await list.words.fill([...words, 'riced'].join('\n'));
  await list.level.selectOption('MEDIUM');
  await list.closeBy(list.use);

  await form.expectTitle('*all.crozzle - Crozzle');
  // MEDIUM gives the three words no points of their own.
  await form.expectScore(validScore + 4 - 30);
  expect(await form.locks()).toEqual(['PEAR', 'PLUM']);
});

test('Validate takes a list that was edited on disk, and keeps the unsaved grid', async () => {
  const { list, form } = await openWithUnsavedWork();
  writeFileSync(list, ['11,6,7,HARD', ...words, 'RICED'].join(','));
  await form.choose('Crozzle > Validate');
  await form.expectScore(validScore + 4);
  expect(await form.locks()).toEqual(['PEAR', 'PLUM']);
});

test('a new size keeps the letters, and Save writes them at that size', async () => {
  const { list: listPath, grid } = writePair();
  const form = await openCrozzleForm({ args: [listPath, grid] });
  const list = await editList(form);
  await list.textBox('Rows').fill('9');
  await list.closeBy(list.use);
  await form.expectTitle('*lunch.txt - Crozzle');
  await form.expectScore(validScore);
  await form.choose('File > Save Crozzle');
  await form.expectTitle('lunch.txt - Crozzle');
  expect(readFileSync(grid, 'utf8').split('\r\n')).toHaveLength(9);
  expect(scoreOfFiles(listPath, grid)).toBe(validScore);
});

test('Split at Spaces and Import can each be undone', async () => {
  const form = await openCrozzleForm();
  await form.choose('File > New Word List…');
  const list = await wordListForm(form.parlour);
  const expectWords = (text: string) => expect.poll(() => list.words.inputValue()).toBe(text);
  await list.words.fill('ice cream');
  await list.page.getByRole('button', { name: 'Split at Spaces' }).click();
  await expectWords('ice\ncream\n');
  await list.choose('File > Import Words…');
  await list.dialogs.open(scratchFile('more.txt', 'fig, date'));
  await expectWords('ice\ncream\nfig\ndate\n');

  await list.page.keyboard.press('ControlOrMeta+z');
  await expectWords('ice\ncream\n');
  await list.choose('Edit > Undo');
  await expectWords('ice cream');
  await list.page.reload();
  await expectWords('ice cream');
});

test('a long word stays on one line in the list', async () => {
  const form = await openCrozzleForm({
    args: [writePair({ list: [...words.slice(1), 'PHOTOSYNTHESISWWWWWWWWWW'] }).list],
  });
  await form.words.last().waitFor();
  const heightOf = async (row: typeof form.words) => (await row.boundingBox()).height;
  expect(await heightOf(form.words.last())).toBe(await heightOf(form.words.first()));
});
