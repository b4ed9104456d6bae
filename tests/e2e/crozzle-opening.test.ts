import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '../../src-shared/crozzle/rules/levels';
import { invalidRows, validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { scratchFile } from '../support/scratch';

test('the menus offer each command when it can run, and Help works in an empty form', async () => {
  const form = await openCrozzleForm();
  await form.expectTitle('Crozzle');
  expect(await form.menu()).toEqual(
    expect.arrayContaining(
      [
        { path: 'File > Open Word List…', enabled: true },
        { path: 'File > Open Crozzle…', enabled: true, accelerator: 'CmdOrCtrl+O' },
        { path: 'File > Save Crozzle', enabled: false, accelerator: 'CmdOrCtrl+S' },
        { path: 'File > Save Crozzle As…', enabled: false, accelerator: 'CmdOrCtrl+Shift+S' },
        { path: 'File > Save Log As…', enabled: false },
        { path: 'File > Close', enabled: true, accelerator: 'CmdOrCtrl+W' },
        { path: 'Crozzle > Validate', enabled: false },
        { path: 'Crozzle > Create…', enabled: false },
        { path: 'Crozzle > Stop', enabled: false },
        { path: 'Crozzle > Strict Checking', enabled: true, checked: false },
      ].map((entry) => expect.objectContaining(entry)),
    ),
  );

  await form.choose('Help > About Parlour');
  expect((await form.dialogs.press('OK')).text).toMatch(/^Parlour \d+\.\d+\.\d+/);
  await form.choose('Help > Rules');
  const rules = form.page.getByRole('dialog', { name: 'Rules' });
  await rules.waitFor();
  expect(await rules.getByRole('rowheader').allTextContents()).toEqual(LEVEL_NAMES);
  await rules.getByRole('button', { name: 'OK' }).click();

  for (const level of LEVEL_NAMES) {
    await form.choose(`Help > Open Sample > ${level}`);
    await form.expectTitle(`Names ${level} crozzle.txt - Crozzle`);
    expect(await form.textBox('Level').inputValue()).toBe(level);
    expect(await form.scoreShown()).toBeGreaterThan(0);
  }

  await form.choose('File > Close');
  await form.expectClosed();
});

test('each file is checked alone, the second makes the pair, and a new list closes the grid', async () => {
  const { list, grid } = writePair();
  const form = await openCrozzleForm();

  await form.openCrozzle(scratchFile('odd.txt', 'PL?M\nE\n'));
  await form.expectVerdict(/grid is not valid/);
  expect(await form.errorCodes()).toEqual(['bad-character']);
  await form.openCrozzle(grid);
  await form.expectVerdict(/needs a word list/);
  await form.openWordList(list);
  await form.expectScore(validScore);
  await form.expectTitle('lunch.txt - Crozzle');

  await form.openWordList(writePair({ header: '11,6,7,HARD' }).list);
  await form.expectTitle('food.csv - Crozzle');
  expect(await form.errorCodes()).toEqual(['count-mismatch']);
  expect(await form.menuEntry('File > Save Crozzle')).toMatchObject({ enabled: false });
  expect(await form.menuEntry('Crozzle > Create…')).toMatchObject({ enabled: false });
});

test('arguments, drops and macOS open files in either order, told apart by content', async () => {
  const good = writePair();
  const bad = writePair({ rows: invalidRows });
  const form = await openCrozzleForm({ cwd: good.folder, args: ['lunch.txt', '--lang=en-GB', 'food.csv'] });
  await form.expectScore(validScore);

  await form.drop(bad.list, bad.grid);
  await form.expectScore(0);
  await form.drop(good.grid, good.list);
  await form.expectScore(validScore);

  const list = '10,4,4,EASY,CAT,COW,DOG,HEN,PIG,RAM,EWE,ASS,YAK,ELK';
  await form.drop(scratchFile('grid.csv', 'CAT \nO   \nW   \n    \n'), scratchFile('list.txt', list));
  await form.expectScore(5);

  await form.parlour.app.evaluate(
    ({ app }, paths) => paths.forEach((path) => app.emit('open-file', { preventDefault() {} }, path)),
    [good.grid, good.list],
  );
  await form.expectScore(validScore);
});

test('a refused file is explained, and what was open stays', async () => {
  const { folder, list, grid } = writePair();
  const form = await openCrozzleForm({ args: [list, grid] });
  await form.expectScore(validScore);

  await form.openCrozzle(join(folder, 'gone.txt'));
  expect((await form.dialogs.press('OK')).text).toMatch(/gone\.txt.*no such file/);
  await form.openCrozzle(list);
  expect((await form.dialogs.press('OK')).text).toMatch(/food\.csv.*is a word list/);
  await form.drop(scratchFile('scan.pdf', '%PDF-1.7\n\0\0\0'));
  expect((await form.dialogs.press('OK')).text).toMatch(/scan\.pdf.*PDF/);
  await form.drop(grid, writePair().grid);
  expect((await form.dialogs.press('OK')).text).toMatch(/is a crozzle grid, and so is/);
  await form.choose('File > Open Word List…');
  await form.dialogs.open();

  await form.expectTitle('lunch.txt - Crozzle');
  await form.expectScore(validScore);
});

test('file dialogs have filters, and remember their folders after a restart', async () => {
  const [lists, grids] = [writePair(), writePair()];
  const first = await openCrozzleForm();
  expect((await first.openWordList(lists.list)).filters?.[0].extensions).toContain('csv');
  expect((await first.openCrozzle(grids.grid)).filters?.[0].extensions).toContain('txt');
  await first.expectScore(validScore);
  await first.quit();
  await first.parlour.exited;

  const second = await openCrozzleForm({ userData: first.parlour.userData });
  expect((await second.openWordList(lists.list)).defaultPath).toBe(lists.folder);
  expect((await second.openCrozzle(grids.grid)).defaultPath).toBe(grids.folder);
});

test('file dialogs open where the system has no Documents folder', async () => {
  const { folder, list } = writePair();
  const form = await openCrozzleForm({ args: [list] });
  await form.parlour.app.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => (name === 'documents' ? getPath('no such folder') : getPath(name));
  });
  await form.choose('File > Open Crozzle…');
  expect((await form.dialogs.open()).defaultPath).toBeUndefined();
  await form.choose('File > Save Log As…');
  expect((await form.dialogs.save(`${folder}/food.log`)).defaultPath).toBe('food.log');
});
