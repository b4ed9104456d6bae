import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeDraft } from '../../src-shared/crozzle/puzzle-draft/file';
import { expectAccessible } from '../support/axe';
import { openCrozzleForm, type CrozzleForm } from '../support/crozzle-form';
import { makerForm } from '../support/maker-form';
import { scratchFile, scratchFolder } from '../support/scratch';

function fileOf(name: string, clues: Record<string, string>, cells: string[]) {
  const rows = Object.entries(clues).map(([text, clue]) => ({ text, clue }));
  const draft = { rows, title: name, sheet: { nameLine: false, wordBank: true } };
  return scratchFile(`${name}.crozzle`, writeDraft({ draft, cells }));
}

/** Playwright's own keyboard has only the keys of an American one. */
async function press({ page }: CrozzleForm, key: string, more = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, ...more });
  await session.detach();
}

/** As a dead key and the letter after it do. */
async function compose({ page }: CrozzleForm, accent: string, text: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text });
  await session.detach();
}

test('a Russian puzzle is typed into, undone, saved, and not passed off as a contest grid', async () => {
  const path = fileOf('Звери', { мост: 'Над рекой', мак: 'Цветок', ток: 'В проводе' }, ['МОСТ', 'А   ', 'К   ']);
  const form = await openCrozzleForm({ args: [path] });
  await form.expectScore(20);
  await form.cursorCell.focus();
  for (const key of ['End', 'Enter', 'т', 'о', 'ж']) await press(form, key);
  await expect.poll(() => form.problems.allTextContents()).toEqual([expect.stringContaining('ТОЖ')]);
  await press(form, 'я', { code: 'KeyZ', modifiers: process.platform === 'darwin' ? 4 : 2 });
  await expect.poll(() => form.problems.allTextContents()).toEqual([expect.stringMatching(/ТО(?!Ж)/)]);
  await press(form, 'к');
  await form.expectScore(30);

  await form.choose('File > Save Crozzle As…');
  await form.dialogs.save(join(scratchFolder(), 'grid.txt'));
  expect((await form.dialogs.press('Cancel')).text).toContain('cannot hold letters other than A to Z');
  await form.choose('File > Save Crozzle');
  await form.expectTitle('Звери.crozzle - Crozzle');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    grid: ['МОСТ', 'А..О', 'К..К'],
    sheet: { wordBank: true },
    words: [{ text: 'мост', answer: 'МОСТ', clue: 'Над рекой' }, {}, {}],
  });
});

test("a Spanish puzzle's words are edited in the Puzzle Maker, and come back with their accents and clues", async () => {
  const path = fileOf('Años', { niño: 'Chico', año: 'Doce meses', ano: 'Sin tilde' }, ['  A ', 'NIÑO', '  O ']);
  const crozzle = await openCrozzleForm({ args: [path] });
  await expect.poll(() => crozzle.words.allTextContents()).toEqual(['NIÑO', 'AÑO', 'ANO']);
  await crozzle.cursorCell.focus();
  for (const key of ['Home', 'Enter', 'a']) await press(crozzle, key);
  await compose(crozzle, '~', 'ñ');
  await expect.poll(() => crozzle.problems.allTextContents()).toContainEqual(expect.stringContaining('ÑIÑO'));
  for (const key of ['ArrowUp', 'n', 'o']) await press(crozzle, key);
  await crozzle.expectScore(31);
  await expectAccessible(crozzle.page);

  await crozzle.choose('File > Edit Word List…');
  const maker = await makerForm(crozzle.parlour);
  await maker.expectRows(['niño: Chico', 'año: Doce meses', 'ano: Sin tilde']);
  await maker.expectTitle('*Años.crozzle - Puzzle Maker');
  expect(await maker.layout()).toEqual(['A A ', 'NIÑO', 'O O ']);
  await maker.textBox('Word 4').fill('sueño');
  await expect.poll(() => maker.outcome.first().textContent()).toMatch(/^All 4 words/);
  await maker.button('Open in Crozzle').click();
  await expect.poll(() => crozzle.words.allTextContents()).toEqual(['NIÑO', 'AÑO', 'ANO', 'SUEÑO']);
  await crozzle.expectVerdict(/is valid/);
  await crozzle.choose('File > Save Crozzle');
  await crozzle.expectTitle('Años.crozzle - Crozzle');
  expect(JSON.parse(readFileSync(path, 'utf8')).words).toContainEqual({
    text: 'año',
    answer: 'AÑO',
    clue: 'Doce meses',
  });
});

test('a file of words and clues that is opened in Crozzle is offered the Puzzle Maker', async () => {
  const form = await openCrozzleForm({
    args: [scratchFile('Pets.txt', 'cat - It purrs at you\nrat - It has a long tail\n')],
  });
  await form.dialogs.press('Make a Puzzle');
  await (await makerForm(form.parlour)).expectRows(['cat: It purrs at you', 'rat: It has a long tail']);
});
