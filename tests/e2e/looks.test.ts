import { test } from 'vitest';
import { openCrozzleForm } from '../support/crozzle-form';
import { BEST, folderWithEntries, LESSER, PDF, WRONG } from '../support/entries';
import { openLauncherForm } from '../support/launcher-form';
import { expectEveryLook } from '../support/looks';
import { RankingForm } from '../support/ranking-form';
import { wordListForm } from '../support/word-list-form';

test('the launcher, in every look', async () => {
  const form = await openLauncherForm();
  await expectEveryLook(form, 'launcher', [form.page.getByRole('button')]);
});

test('the Word List form, in every look', async () => {
  const crozzle = await openCrozzleForm();
  await crozzle.choose('File > New Word List…');
  const form = await wordListForm(crozzle.parlour);
  await form.words.fill('plum\npear\npl4m\npear');
  await form.problems.first().click();
  await expectEveryLook(form, 'word-list', [
    form.words,
    form.level,
    form.page.getByText(/never touch/),
    form.problems.first(),
    form.use,
  ]);
});

test('the Ranking form, in every look', async () => {
  const files = { 'ann.txt': WRONG, 'bob.txt': PDF, 'cy.txt': LESSER, 'di.txt': BEST, 'ed.txt': BEST, 'flo.zip': '' };
  const { entries, list } = folderWithEntries(files);
  const crozzle = await openCrozzleForm({ args: [list] });
  await crozzle.choose('Crozzle > Rank Entries…');
  await crozzle.dialogs.open(entries);
  const form = new RankingForm(crozzle.parlour, await crozzle.parlour.page('ranking'));
  await form.rows.filter({ hasText: 'ann.txt' }).click();
  const buttons = form.page.getByRole('button');
  await expectEveryLook(form, 'ranking', [form.rows.nth(0), form.rows.nth(3), form.skipped, form.match, buttons]);

  await form.match.fill('nobody');
  await form.expectRows();
  await expectEveryLook(form, 'ranking-empty', [form.page.locator('.notice'), form.match]);
});
