import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { canRun } from '../support/command';
import { CrozzleForm } from '../support/crozzle-form';
import { openLauncherForm } from '../support/launcher-form';
import { expectEveryLook, zoomOnSmallScreen } from '../support/looks';
import { makerForm, openMakerForm, type MakerForm } from '../support/maker-form';
import { scratchFile, scratchFolder } from '../support/scratch';
import { workbookOf } from '../support/workbook';

const CLUES = {
  Mercury: 'Nearest to the Sun',
  Venus: 'The hottest planet',
  Saturn: 'It has rings',
  comet: 'Ice with a tail',
  orbit: 'A path round a star',
  eclipse: 'The Moon hides the Sun',
  'Milky Way': 'Our own galaxy',
  telescope: 'A tube <b>& lenses',
};
const TABLE = [['Word', 'Clue'], ...Object.entries(CLUES)].map((row) => `${row.join('\t')}\r\n`).join('');
const ROWS = Object.entries(CLUES).map((row) => row.join(': '));

async function exportTo(form: MakerForm, format: string, path: string, answer?: string) {
  await form.button(`Export ${format}`).click();
  if (answer) await form.dialogs.press(answer);
  const { defaultPath } = await form.dialogs.save(path);
  await expect.poll(() => existsSync(path)).toBe(true);
  return defaultPath;
}

function solutionIn(ipuz: string) {
  return JSON.parse(readFileSync(ipuz, 'utf8')).solution.map((row) => row.map((cell) => cell ?? ' ').join(''));
}

test('a pasted table of words and clues becomes a PDF with its key, and the other outputs agree', async () => {
  const form = await openMakerForm();
  const inFolder = join.bind(null, scratchFolder());
  await expectEveryLook(form, 'maker-empty', [
    form.textBox('Word 1'),
    form.button('Paste Words'),
    form.page.locator('.welcome p'),
  ]);
  await form.textBox('Word 1').focus();
  await form.paste(TABLE);
  await form.expectRows(ROWS);
  expect(await form.reading.textContent()).toMatch(/8 words.*words in column 1, clues in column 2.*Line 1 skipped/);
  const cells = await form.layout();
  expect(await form.outcome.first().textContent()).toMatch(/^All 8 words placed/);

  await form.textBox('Title').fill('Space: week 2');
  await form.textBox('Clue 3').fill('It has bright rings');
  await form.page.keyboard.press('Alt+B');
  await form.preview.getByText('Word bank').waitFor();
  expect(await form.layout()).toEqual(cells);
  const needed = ['Print…', 'Export PDF', 'Export HTML', 'Open in Crozzle', 'Another Layout', 'Change…'];
  await expectEveryLook(form, 'maker', [
    ...needed.map((name) => form.button(name)),
    form.table,
    form.preview,
    form.page.getByRole('checkbox'),
  ]);

  expect(await exportTo(form, 'PDF', inFolder('a.pdf'))).toMatch(/Space week 2 puzzle\.pdf$/);
  expect(readFileSync(inFolder('a.pdf'), 'latin1').match(/^%PDF|\/Type \/Page\b/g)).toHaveLength(3);
  /* oxlint-disable vitest/no-conditional-expect -- Poppler is not on every machine. */
  if (canRun('pdftotext', '-v')) {
    const [puzzle, key] = execFileSync('pdftotext', ['-layout', inFolder('a.pdf'), '-'], { encoding: 'utf8' }).split(
      '\f',
    );
    for (const text of [
      'Space: week 2',
      'Name',
      'Across',
      'Down',
      'bright rings',
      '<b>& lenses',
      '(5,3)',
      'Word bank',
    ]) {
      expect(puzzle).toContain(text);
    }
    const letters = (text: string) => text.replace(/[ \d]/g, '');
    expect(key).toContain('Answer key');
    expect(letters(key).split(/\n+/).join()).toContain(cells.map(letters).join());
  }
  /* oxlint-enable vitest/no-conditional-expect */

  await exportTo(form, 'PNG', inFolder('a.png'));
  expect(readFileSync(inFolder('a.png'), 'latin1')).toMatch(/^.PNG/);
  await exportTo(form, 'HTML', inFolder('a.html'));
  expect(readFileSync(inFolder('a.html'), 'utf8')).toContain('<title>Space: week 2</title>');
  await exportTo(form, 'ipuz', inFolder('a.ipuz'));
  expect(solutionIn(inFolder('a.ipuz'))).toEqual(cells);

  await form.button('Another Layout').click();
  await expect.poll(() => form.layout()).not.toEqual(cells);
  await form.page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => form.layout()).toEqual(cells);
  await form.button('Solve').click();
  await (await form.parlour.page('solve')).getByText('It has bright rings').first().waitFor();
});

test('typing, undo and a second reading change the table, and the importer asks only where it cannot tell', async () => {
  const form = await openMakerForm();
  const { keyboard } = form.page;
  await keyboard.type('stone\nnest\n');
  await form.paste('tent, onset');
  await form.expectRows(['stone', 'nest', 'tent', 'onset']);
  await form.layout();
  expect(await form.page.getByRole('radio', { name: 'Fill-in' }).isChecked()).toBe(true);

  await form.textBox('Clue 1').focus();
  await form.paste('A rock\nFor eggs\n');
  const rows = ['stone: A rock', 'nest: For eggs', 'tent', 'onset'];
  await form.expectRows(rows);
  expect(await form.page.getByRole('radio', { name: 'Crossword' }).isChecked()).toBe(true);
  const cells = await form.layout();

  await form.button('Delete row 2').click();
  await form.expectRows(rows.toSpliced(1, 1));
  await form.button('Clear').click();
  await form.expectRows([]);
  await form.choose('Edit > Undo');
  await form.expectRows(rows.toSpliced(1, 1));
  await keyboard.press('ControlOrMeta+Z');
  await form.expectRows(rows);
  expect(await form.layout()).toEqual(cells);

  await form.button('Clear').click();
  await form.drop(scratchFile('Pets.csv', 'word,clue\ncat,gato\nhorse,caballo\nrabbit,conejo\n'));
  await form.expectRows(['cat: gato', 'horse: caballo', 'rabbit: conejo']);
  expect(await form.textBox('Title').inputValue()).toBe('Pets');
  await form.button('Change…').click();
  const dialog = form.page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: /^Word/ }).selectOption('1');
  await dialog.getByRole('combobox', { name: /^Clue/ }).selectOption('0');
  await dialog.locator('[type=submit]').click();
  await form.expectRows(['gato: cat', 'caballo: horse', 'conejo: rabbit']);

  await form.paste('otter river swimmer\nbadger striped digger\nheron tall fisher\n');
  await dialog.waitFor();
  await keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await form.rows()).toHaveLength(3);

  // A faulty word gets its row by way of the dialog too.
  await form.button('Clear').click();
  await form.paste('Java\tAn island\nC++\tA language\nAda\tA name\n');
  await form.button('Change…').click();
  await dialog.locator('[type=submit]').click();
  await form.reading.getByText('as you chose').waitFor();
  await form.expectRows(['Java: An island', 'C++: A language', 'Ada: A name']);

  await form.button('Clear').click();
  await keyboard.type('cat - a pet\nhorse: it neighs\nant, bee, moth\nsea-lion\n');
  await form.expectRows(['cat: a pet', 'horse: it neighs', 'ant', 'bee', 'moth', 'sea-lion']);
  expect(await form.textBox('Clue 2').inputValue()).toBe('it neighs');
});

test('what is left out is named on the screen and before exporting, and a saved puzzle opens as it was', async () => {
  const form = await openMakerForm();
  const inFolder = join.bind(null, scratchFolder());
  await form.paste(
    'Spelling words for week 3\n\ncat\tIt purrs\nant\tIt marches\njujuz\tNo word\nC++\tA language\nbell\tIt rings\nelk\tA deer\n',
  );
  const cells = await form.layout();
  const rows = await form.rows();
  const leftOut = 'JUJUZ is left out: it shares no letter with any other word.';
  const expectNamed = async () => {
    expect(await form.outcome.allTextContents()).toEqual([
      expect.stringMatching(/^4 of 5 words placed.* 2 separate pieces/),
      expect.stringContaining(leftOut),
    ]);
    expect(await form.table.getByRole('row', { name: /^3 / }).textContent()).toContain(leftOut);
    expect(await form.textBox('Word 4').getAttribute('aria-invalid')).toBe('true');
  };
  await expectNamed();
  await expectEveryLook(form, 'maker-left-out', [form.outcome, form.preview]);
  const restore = await zoomOnSmallScreen(form);
  const [preview, word] = [(await form.preview.boundingBox())!, (await form.textBox('Word 1').boundingBox())!];
  expect([preview.width > 270, preview.height > 150, word.width > 105]).toEqual([true, true, true]);
  await restore();
  await form.button('Print…').click();
  expect((await form.dialogs.press('Cancel')).text).toMatch(/JUJUZ is left out.*\n"C\+\+" has "\+"/);
  await exportTo(form, 'ipuz', inFolder('a.ipuz'), 'Export Anyway');

  expect(await form.textBox('Title').inputValue()).toBe('Spelling words for week 3');
  await form.textBox('Title').fill('Odds');
  await form.textBox('Instruction').fill('Work in pairs.');
  await form.page.getByRole('radio', { name: 'Fill-in' }).check();
  await form.page.getByRole('checkbox', { name: 'Name and date line' }).uncheck();
  await form.choose('File > New Puzzle');
  await form.dialogs.press('Save');
  await form.dialogs.save(inFolder('Odds.crozzle'));
  await form.expectRows([]);

  await form.choose('File > Open…');
  await form.dialogs.open(inFolder('Odds.crozzle'));
  await form.expectTitle('Odds.crozzle - Puzzle Maker');
  expect([await form.rows(), await form.layout()]).toEqual([rows, cells]);
  await expectNamed();
  await form.preview.getByText('Work in pairs.').waitFor();
  expect(await form.preview.textContent()).toMatch(/^Odds(?!.*(Date|It purrs))/s);

  await form.button('Delete row 3').click();
  await form.expectTitle('*Odds.crozzle - Puzzle Maker');
  expect(await form.layout()).toEqual(cells);
  await form.close();
  await form.dialogs.press('Cancel');
  await form.choose('File > Save');
  await form.expectTitle('Odds.crozzle - Puzzle Maker');
  expect(readFileSync(inFolder('Odds.crozzle'), 'utf8')).not.toContain('jujuz');

  await form.choose('Edit > Undo');
  await form.button('Open in Crozzle').click();
  const crozzle = new CrozzleForm(form.parlour, await form.parlour.page('crozzle'));
  await crozzle.page.getByText("Opened the Puzzle Maker's puzzle").waitFor();
  await crozzle.choose('File > Print…');
  expect((await form.dialogs.press('Cancel')).text).toContain('Not in the puzzle: JUJUZ.');
});

test('a thousand words are exported as the preview shows them, while their layout still tightens', async () => {
  const form = await openMakerForm();
  const parts = ['ba', 'de', 'fi', 'go', 'hu', 'ka', 'le', 'mi', 'no', 'ru'];
  const words = parts.flatMap((a) => parts.flatMap((b) => parts.map((c) => `${a}${b}${c}`)));
  await form.paste(words.map((word) => `${word}\tSay ${word} aloud`).join('\n'));
  await form.preview.getByText('Across').first().waitFor({ state: 'attached' });
  const path = join(scratchFolder(), 'a.ipuz');
  await form.choose('File > Export ipuz…');
  await form.dialogs.save(path);
  await expect.poll(() => existsSync(path)).toBe(true);
  expect(solutionIn(path)).toEqual(await form.layout());

  await form.drop(scratchFile('more.txt', 'cat\nant\n'));
  await form.page.getByText('it would have 1,002').waitFor();
  expect(await form.rows()).toHaveLength(1000);
});

test('a workbook that is dropped on the launcher is offered the form, whose work outlasts a kill', async () => {
  const launcher = await openLauncherForm();
  const { userData } = launcher.parlour;
  await launcher.drop(
    scratchFile('Space.xlsx', workbookOf({ Words: [['Word', 'Clue'], ...Object.entries(CLUES).slice(0, 7)] })),
  );
  await launcher.dialogs.press('Make a Puzzle');
  const form = await makerForm(launcher.parlour);
  await form.expectRows(ROWS.slice(0, 7));
  const cells = await form.layout();
  await form.textBox('Instruction').fill('No peeking.');
  const backup = join(userData, 'unsaved.json');
  await expect.poll(() => existsSync(backup) && readFileSync(backup, 'utf8')).toContain('No peeking.');
  await form.parlour.kill();

  const next = await openLauncherForm({ userData });
  await next.program('Puzzle Maker').getByText('Unsaved work can be recovered').click();
  expect((await next.dialogs.press('Recover')).text).toContain('the puzzle "Space"');
  const again = await makerForm(next.parlour);
  await again.expectRows(ROWS.slice(0, 7));
  expect([await again.layout(), await again.textBox('Instruction').inputValue()]).toEqual([cells, 'No peeking.']);
  await again.close();
  await again.dialogs.press("Don't Save");
  await again.expectClosed();
  expect(existsSync(backup)).toBe(false);
});
