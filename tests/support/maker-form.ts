// The Puzzle Maker form, found by the labels that a user sees.
import { expect } from 'vitest';
import { launch, type LaunchOptions, type Parlour } from './app';
import { Form } from './form';

export class MakerForm extends Form {
  readonly table = this.page.getByRole('table', { name: 'Words and clues' });
  readonly preview = this.page.getByRole('region', { name: 'Preview' });
  readonly outcome = this.page.getByRole('group', { name: 'Puzzle', exact: true }).getByRole('status');
  readonly reading = this.page.getByRole('group', { name: 'Words and clues' }).getByRole('status');
  readonly status = this.page.getByRole('contentinfo');

  textBox(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Through the system's clipboard, into whatever has the focus. */
  async paste(text: string) {
    await this.parlour.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await (await this.window()).evaluate(({ webContents }) => webContents.paste());
  }

  /** The filled rows, each as "word" or "word: clue". */
  rows() {
    return this.table.evaluate((table) =>
      Array.from(table.querySelectorAll('[role=rowgroup] > *'), (row) =>
        Array.from(row.querySelectorAll<HTMLInputElement>('input, textarea'), ({ value }) => value)
          .filter(Boolean)
          .join(': '),
      ).filter(Boolean),
    );
  }

  async expectRows(rows: string[]) {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  /** Waits until the layout has stopped tightening and is drawn, and returns its rows. */
  async layout(): Promise<string[]> {
    await expect.poll(() => this.outcome.first().textContent()).toMatch(/placed/);
    await expect.poll(() => this.preview.getAttribute('aria-busy')).toBeNull();
    return this.page.evaluate('parlour.request("maker:view").then(({ cells }) => cells)');
  }

  async saveAs(path: string) {
    await this.choose('File > Save As…');
    await this.dialogs.save(path);
    await expect.poll(() => this.title()).toMatch(/^[^*].*\.crozzle - Puzzle Maker$/);
  }
}

export async function makerForm(parlour: Parlour) {
  const form = new MakerForm(parlour, await parlour.page('maker'));
  await form.table.waitFor();
  return form;
}

export async function openMakerForm(options: LaunchOptions = {}) {
  return makerForm(await launch({ args: ['--maker'], ...options }));
}
