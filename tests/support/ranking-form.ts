// The ranking form, found by the labels that a user sees.
import { expect } from 'vitest';
import { Form } from './form';

export class RankingForm extends Form {
  readonly rows = this.page.getByRole('grid').locator('tbody').getByRole('row');
  readonly skipped = this.page.getByRole('table', { name: 'Skipped files' }).locator('tbody tr');
  readonly match = this.page.getByRole('textbox', { name: 'Match' });

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Each row as its rank and its name. */
  async expectRows(...expected: string[]) {
    const shown = () =>
      this.rows.evaluateAll((rows) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));
    await expect.poll(shown).toEqual(expected);
  }
}
