import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { crozzle, WORD_LIST } from '../support/command';
import { openCrozzleForm } from '../support/crozzle-form';
import { screenshot } from '../support/desktop';
import { BEST, folderWithEntries, LESSER, PDF, RAGGED, WRONG } from '../support/entries';
import { RankingForm } from '../support/ranking-form';

test('a judge ranks a folder, looks into entries, and saves the result', async () => {
  const files = { 'ann.txt': WRONG, 'bob.txt': PDF, 'cy.txt': LESSER, 'late/di.TXT': BEST, 'late/ed.txt': RAGGED };
  const { folder, entries, list } = folderWithEntries(files);
  const form = await openCrozzleForm({ args: [list] });
  await form.choose('Crozzle > Rank Entries…');
  await form.dialogs.open(entries);
  const ranking = new RankingForm(form.parlour, await form.parlour.page('ranking'));
  const { page } = ranking;
  await ranking.expectRows('1 late/di.TXT', '1 late/ed.txt', '3 cy.txt', '4 ann.txt', '4 bob.txt');
  expect(await ranking.rows.nth(3).textContent()).toMatch(/Row 3, column 1: BAT/);
  expect(form.log()).toMatch(/ann\.txt, row 3, column 1: error unknown-word[^]*bob\.txt: error unreadable/);
  await expectAccessible(page);
  screenshot('ranking');

  // Sorted by name, the second row is not the second rank.
  await page.keyboard.press('Alt+e');
  await ranking.expectRows('4 ann.txt', '4 bob.txt', '3 cy.txt', '1 late/di.TXT', '1 late/ed.txt');
  for (const key of ['Tab', 'Tab', 'Tab', 'End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await form.expectTitle('di.TXT - Crozzle');
  await form.expectScore(125);
  await ranking.rows.first().dblclick();
  await form.expectTitle('ann.txt - Crozzle');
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
  await page.getByRole('main').getByText('matches none of the 5 files').waitFor();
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
