import { test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { invalidRows, validScore, writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';

test('axe finds nothing in the Crozzle form: empty, valid, invalid, or under either dialog', async () => {
  const form = await openCrozzleForm();
  const { page } = form;
  await expectAccessible(page);

  const { list, grid } = writePair();
  await form.drop(list, grid);
  await form.expectScore(validScore);
  await expectAccessible(page);

  await form.drop(writePair({ rows: invalidRows }).grid);
  await form.expectScore(0);
  await form.problems.first().click();
  await expectAccessible(page);

  for (const item of ['Crozzle > Create…', 'Help > Rules']) {
    await form.choose(item);
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  }
});
