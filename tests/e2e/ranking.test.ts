import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { crozzle, WORD_LIST } from '../support/command';
import { openCrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { BEST, folderWithEntries, LESSER, PDF, RAGGED, WRONG, writeWithRawName } from '../support/entries';
import { RankingForm } from '../support/ranking-form';
import { scratchFolder } from '../support/scratch';

async function openRanking(list: string, entries: string) {
  const form = await openCrozzleForm({ args: [list] });
  await form.choose('Crozzle > Rank Entries…');
  await form.dialogs.open(entries);
  return { form, ranking: new RankingForm(form.parlour, await form.parlour.page('ranking')) };
}

test('a judge ranks a folder, looks into entries, and saves the result', async () => {
  const files = { 'ann.txt': WRONG, 'bob.txt': PDF, 'cy.txt': LESSER, 'late/di.TXT': BEST, 'late/ed.txt': RAGGED };
  const { folder, entries, list } = folderWithEntries(files);
  const { form, ranking } = await openRanking(list, entries);
  const { page } = ranking;
  await ranking.expectRows('1 late/di.TXT', '1 late/ed.txt', '3 cy.txt', '4 ann.txt', '4 bob.txt');
  expect(await ranking.rows.nth(3).textContent()).toMatch(/Row 3, column 1: BAT/);
  expect(form.log()).toMatch(/ann\.txt, row 3, column 1: error unknown-word[^]*bob\.txt: error unreadable/);
  await expectAccessible(page);
  screenshot('ranking');

  // Sorted by name, the second row is not the second rank.
  await page.keyboard.press('Alt+e');
  await ranking.expectRows('4 ann.txt', '4 bob.txt', '3 cy.txt', '1 late/di.TXT', '1 late/ed.txt');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await form.expectTitle('late/di.TXT - Crozzle');
  await form.expectScore(125);
  await ranking.rows.first().dblclick();
  await form.expectTitle('ann.txt - Crozzle');
  await ranking.button('Next Entry').click();
  expect((await form.dialogs.press('OK')).text).toMatch(/^bob.txt cannot be opened.*it is a PDF/s);
  await ranking.button('Next Entry').click();
  await form.expectTitle('cy.txt - Crozzle');
  await ranking.button('Rank').click();

  await ranking.match.fill('late/*');
  await ranking.expectRows('1 late/di.TXT', '1 late/ed.txt');
  await form.choose('Crozzle > Strict Checking');
  await ranking.expectRows('1 late/di.TXT', '2 late/ed.txt');

  await ranking.button('Save CSV…').click();
  await form.dialogs.save(list);
  expect((await form.dialogs.press('OK')).text).toContain('same file');
  expect(readFileSync(list, 'utf8')).toBe(WORD_LIST);
  const [saved, printed] = [join(folder, 'window.csv'), join(folder, 'command.csv')];
  await ranking.choose('File > Save CSV…');
  await form.dialogs.save(saved);
  await crozzle(['rank', list, entries, '--strict', '--match', 'late/*', '--csv', printed]);
  await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toBe(readFileSync(printed, 'utf8'));

  await ranking.match.fill('nobody');
  await page.getByRole('main').getByText('Nothing matches among the 5 files').waitFor();
  expect(await ranking.button('Save CSV…').isDisabled()).toBe(true);
  await expectAccessible(page);

  await ranking.match.fill('{cy,grid}.txt');
  await ranking.button('Add Files…').click();
  await form.dialogs.open(join(folder, 'grid.txt'));
  await ranking.expectRows('1 grid.txt', '2 entries/cy.txt');
  writeFileSync(join(entries, 'cy.txt'), BEST);
  await ranking.button('Refresh').click();
  await ranking.expectRows('1 entries/cy.txt', '1 grid.txt');
  await ranking.button('Choose Folder…').click();
  await form.dialogs.open(entries);
  await ranking.expectRows('1 cy.txt');

  await form.close();
  await ranking.expectClosed();
});

test('a marker accounts for every student, steps through the entries and writes feedback', async () => {
  const [ann, bob, cy] = ['tut A/ann_215005/crozzle.txt', 'tut A/bob_215006/crozzle.txt', 'tut B/cy/crozzle.txt'];
  const files = { [ann]: LESSER, [bob]: BEST, [cy]: LESSER, 'tut B/di.docx': WRONG, 'tut B/.DS_Store': '' };
  const { folder, entries, list } = folderWithEntries(files);
  const { form, ranking } = await openRanking(list, entries);
  await ranking.expectRows(`1 ${bob}`, `2 ${ann}`, `2 ${cy}`);
  expect(await ranking.skipped.allTextContents()).toEqual([
    'tut B/di.docxIts name does not end in .txt, .czl or .crozzle.',
  ]);
  expect(await ranking.rows.locator('.same-grid').allTextContents()).toEqual(['', 'Group 1', 'Group 1']);
  await expectAccessible(ranking.page);

  // A search keeps her rank in the class, and names the entry that it hides.
  await ranking.match.fill('ann');
  await ranking.expectRows(`2 ${ann}`);
  await ranking.page.getByText(`Same grid as ${cy}`).waitFor();
  await ranking.button('Open Entry').click();
  await form.expectTitle(`${ann} - Crozzle`);
  await ranking.match.fill('');
  await ranking.expectRows(`1 ${bob}`, `2 ${ann}`, `2 ${cy}`);
  await form.page.getByRole('button', { name: 'Next Entry' }).click();
  await form.expectTitle(`${cy} - Crozzle`);
  await form.choose('Crozzle > Previous Entry');
  await form.expectTitle(`${ann} - Crozzle`);
  await ranking.button('Previous Entry').click();
  await form.expectTitle(`${bob} - Crozzle`);
  await form.choose('Crozzle > Previous Entry');
  await form.page.getByText('There is no earlier entry').waitFor();

  await ranking.button('Add Files…').click();
  await form.dialogs.open(join(entries, 'tut B/di.docx'));
  await ranking.expectRows(`1 ${bob}`, `2 ${ann}`, `2 ${cy}`, '4 tut B/di.docx');
  expect(await ranking.skipped.count()).toBe(0);

  const pages = scratchFolder();
  await ranking.choose('File > Save Feedback…');
  await form.dialogs.open(pages);
  await ranking.page.getByText('Saved 4 feedback pages').waitFor();
  expect(readdirSync(pages)).toContain('tut A - ann_215005 - crozzle.html');
  await ranking.choose('File > Save Log…');
  await form.dialogs.save(join(folder, 'all.log'));
  await ranking.page.getByText('Saved all.log').waitFor();
  expect(readFileSync(join(folder, 'all.log'), 'utf8')).toMatch(/(Score: \d+[^]*){3}error unknown-word/);

  await ranking.close();
  await form.page.getByRole('button', { name: 'Next Entry' }).waitFor({ state: 'hidden' });
});

test.runIf(process.platform === 'linux')('an entry whose name is not UTF-8 is ranked and opens', async () => {
  const { entries, list } = folderWithEntries({});
  writeWithRawName(entries, '\xe9t\xe9/Zo\xeb/caf\xe9.txt', BEST);
  // The folder dialog loses such bytes too.
  const { form, ranking } = await openRanking(list, join(entries, '\uFFFDt\uFFFD'));
  await ranking.expectRows('1 Zo\\xEB/caf\\xE9.txt');
  await ranking.rows.first().dblclick();
  await form.expectTitle('Zo\\xEB/caf\\xE9.txt - Crozzle');
  await form.expectScore(125);
  await form.choose('Crozzle > Validate');
  await form.page.getByText('Validated at').waitFor();
  await form.expectTitle('Zo\\xEB/caf\\xE9.txt - Crozzle');
});
