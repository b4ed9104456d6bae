// From a bare list of words to a sheet to hand out.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { layOut } from '../../src-shared/crozzle/judging/layout';
import { layOutPicture } from '../../src-shared/crozzle/sheet/lay-out';
import { chooseStarters } from '../../src-shared/crozzle/solving/starters';
import { expectAccessible } from '../support/axe';
import { canRun } from '../support/command';
import { words, writePair } from '../support/crozzle-files';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { scratchFile } from '../support/scratch';
import { measure, worksheetOf } from '../support/sheets';
import { wordListForm } from '../support/word-list-form';

declare global {
  /** In the main process: what the stand-in for the print dialog was given, and how it answers. */
  var printer: { failure: string; jobs: { options: unknown; text: string }[] };
}

async function exportTo(form: CrozzleForm, format: string, kind: string, path: string) {
  await form.choose(`File > Export ${format}…`);
  await form.dialogs.press(kind);
  const { defaultPath } = await form.dialogs.save(path);
  await expect.poll(() => existsSync(path)).toBe(true);
  return defaultPath;
}

/** Whether the picture has ink within each square, and on its upper edge. */
function inkOf({ parlour }: CrozzleForm, path: string, sheet: ReturnType<typeof layOutPicture>) {
  return parlour.app.evaluate(
    ({ nativeImage }, { file, cell, squares }) => {
      const image = nativeImage.createFromPath(file);
      const hasInk = (x: number, y: number, side: number) => {
        const [left, top, width] = [18 + x, 18 + y, side].map((points) => Math.round(3 * points));
        const pixels = image.crop({ x: left!, y: top!, width: width!, height: width! }).toBitmap();
        return pixels.some((value) => value < 100);
      };
      return squares.map(({ x, y }) => ({
        edge: hasInk(x + cell / 2, y, cell / 10),
        inside: hasInk(x + cell / 6, y + cell / 6, (cell * 2) / 3),
      }));
    },
    { file: path, ...sheet.pages[0]!.grid! },
  );
}

test('a teacher turns bare words into a puzzle and its solution', async () => {
  const bare = scratchFile('Food.txt', [...words, 'Plum'].join('\r\n').toLowerCase());
  const inFolder = (name: string) => join(dirname(bare), name);
  const form = await openCrozzleForm({ args: [bare] });
  await form.dialogs.press('Make a Word List');

  const list = await wordListForm(form.parlour);
  await list.expectTitle('*Untitled - Word List');
  expect(await list.problems.allTextContents()).toEqual(['Line 11: "plum" is the same word as "plum" at line 1.']);
  expect(await list.use.isDisabled()).toBe(true);
  await expectAccessible(list.page);
  screenshot('word-list');
  await list.problems.click();
  await list.page.keyboard.type('crème');
  await expect.poll(() => list.problems.allTextContents()).toEqual(['Line 11: "crème" is read as CREME.']);
  await list.textBox('Rows').fill('9');
  await list.textBox('Columns').fill('12');
  await list.level.selectOption('EXTREME');
  await list.use.click();
  expect((await list.dialogs.save(inFolder('Food wordlist.csv'))).defaultPath).toMatch(/Food wordlist\.csv$/);
  await list.expectClosed();
  expect(readFileSync(inFolder('Food wordlist.csv'), 'utf8')).toBe(`11,9,12,EXTREME,${words.join(',')},CREME\r\n`);

  await form.expectTitle('Food wordlist.csv - Crozzle');
  await form.startCreating(1);
  await form.expectTitle('*Untitled - Crozzle');
  await form.choose('File > Save Crozzle');
  await form.dialogs.save(inFolder('grid.txt'));
  await form.expectTitle('grid.txt - Crozzle');
  const cells = readFileSync(inFolder('grid.txt'), 'utf8').split('\r\n');

  expect(await exportTo(form, 'PDF', 'Fill-in Puzzle', inFolder('puzzle.pdf'))).toMatch(/Food puzzle\.pdf$/);
  expect(readFileSync(inFolder('puzzle.pdf'), 'latin1').match(/^%PDF|\/Type \/Page\b/g)).toHaveLength(2);
  const placed = layOut(cells).runs.map(({ word }) => word.text);
  const byLength = placed.toSorted().toSorted((a, b) => a.length - b.length);
  const printed = canRun('pdftotext', '-v')
    ? execFileSync('pdftotext', ['-layout', inFolder('puzzle.pdf'), '-'], { encoding: 'utf8' })
    : null;
  // oxlint-disable-next-line vitest/no-conditional-expect -- Poppler is not on every machine.
  if (printed !== null) expect(printed.match(/\b[A-Z]{3,}\b/g)).toEqual(byLength);

  for (const [button, kind] of [
    ['Solution', 'solution'],
    ['Fill-in Puzzle', 'fill-in'],
  ] as const) {
    await exportTo(form, 'PNG', button, inFolder(`${kind}.png`));
    const ink = await inkOf(
      form,
      inFolder(`${kind}.png`),
      layOutPicture(
        worksheetOf(cells, [], { title: 'Food', kind: 'fill-in', only: kind === 'solution' ? 'key' : 'puzzle' }),
        measure,
      ),
    );
    const layout = layOut(cells);
    const shown = kind === 'solution' ? layout.letters : chooseStarters(layout);
    expect(ink).toEqual(layout.letters.map((letter) => ({ edge: true, inside: shown.includes(letter) })));
  }
});

test('printing reaches the system, and editing the list loses nothing', async () => {
  const pair = writePair();
  const form = await openCrozzleForm({ args: [pair.list, pair.grid] });
  const { app } = form.parlour;
  await app.evaluate((electron) => {
    globalThis.printer = { failure: '', jobs: [] };
    electron.app.on('web-contents-created', (_event, contents) => {
      contents.print = (options, done) =>
        void contents.executeJavaScript('document.body.textContent.trim()').then((text: string) => {
          printer.jobs.push({ options, text });
          done?.(printer.failure === '', printer.failure);
        });
    });
  });
  await form.choose('File > Print…');
  await form.dialogs.press('Solution');
  await form.page.getByText('Sent to the printer').waitFor();
  expect(await app.evaluate(() => printer.jobs)).toMatchObject([
    { options: { landscape: false, color: false }, text: 'foodSolutionPLUMEARICE' },
  ]);
  await app.evaluate(() => (printer.failure = 'No printers available'));
  await form.choose('File > Print…');
  await form.dialogs.press('Fill-in Puzzle');
  expect((await form.dialogs.press('OK')).text).toMatch(/Nothing was printed.\nNo printers available/);
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);

  await form.choose('File > Edit Word List…');
  const list = await wordListForm(form.parlour);
  await list.expectTitle('food.csv - Word List');
  await list.choose('File > Import Words…');
  await list.dialogs.open(scratchFile('more.txt', 'fig date, =1+1'));
  await list.expectTitle('*food.csv - Word List');
  await list.page.getByRole('button', { name: 'Split at Spaces' }).click();
  await expect.poll(() => list.words.inputValue()).toContain('fig\ndate');
  await list.page.reload();
  await expect.poll(() => list.words.inputValue()).toBe(`${[...words, 'fig', 'date', '=1+1'].join('\n')}\n`);

  await list.close();
  await list.dialogs.press('Cancel');
  await list.choose('File > Save As…');
  await list.dialogs.save(join(pair.folder, 'gone', 'food.csv'));
  expect((await list.dialogs.press('OK')).text).toMatch(/its folder does not exist/);
  writeFileSync(pair.list, 'changed elsewhere');
  await list.close();
  await list.dialogs.press('Save');
  await list.dialogs.press('Overwrite');
  await list.expectClosed();
  expect(readFileSync(pair.list, 'utf8')).toBe(`13,6,7,HARD,${words.join(',')},FIG,DATE,'=1+1\r\n`);
});

test('a wide grid prints on its side, on one upright page', async () => {
  const rows = ['PLUM'.padEnd(35) + 'LEMON', 'E', 'A', 'RICE'];
  const { list, grid } = writePair({ header: '10,4,40,HARD', rows });
  const form = await openCrozzleForm({ args: [list, grid] });
  // A stand-in for the system's dialog, which keeps the paper upright whatever it is asked.
  const job = await form.parlour.app.evaluateHandle(({ app }) => {
    const describe = async (page: Electron.WebContents) => {
      const box = await page.executeJavaScript('document.querySelector("path").getBoundingClientRect().toJSON()');
      const pdf = (await page.printToPDF({ pageSize: 'A4' })).toString('latin1');
      return { isOnItsSide: box.height > box.width, pages: pdf.match(/\/Type \/Page\b/g).length };
    };
    const printed = new Promise((resolve) => {
      app.once('web-contents-created', (_event, page) => (page.print = () => resolve(describe(page))));
    });
    return { printed };
  });
  await form.choose('File > Print…');
  await form.dialogs.press('Solution');
  expect(await job.evaluate(({ printed }) => printed)).toEqual({ isOnItsSide: true, pages: 1 });
});
