import type { Form } from './form';

/** Opens and closes a game's statistics. Returns the rows that are not all zero, with a total for each column. */
export async function statisticsOf(form: Form) {
  await form.choose('Game > Statistics and History…');
  const dialog = form.page.getByRole('dialog');
  await dialog.waitFor();
  const rows = (await dialog.locator('tbody tr').allInnerTexts()).map((row) => row.split('\t'));
  await form.page.keyboard.press('Escape');
  const totals = rows.map(([label, ...counts]) => [label, counts.map(Number)] as const);
  return Object.fromEntries(totals.filter(([, counts]) => counts.some(Boolean)));
}
