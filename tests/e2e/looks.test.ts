import { test } from 'vitest';
import { openLauncherForm } from '../support/launcher-form';
import { expectEveryLook } from '../support/looks';

test('the launcher, in every look', async () => {
  const form = await openLauncherForm();
  await expectEveryLook(form, 'launcher', [form.page.getByRole('button')]);
});
