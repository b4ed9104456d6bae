// The Crozzle form, found by the labels that a user sees.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { launch, type LaunchOptions } from './app';
import { Form } from './form';

export class CrozzleForm extends Form {
  readonly score = this.textBox('Score');
  readonly verdict = this.page.getByRole('group', { name: 'Result' }).getByRole('status');
  readonly words = this.page.getByRole('listbox', { name: 'Words' }).getByRole('option');
  readonly problems = this.page.getByRole('listbox', { name: 'Problems' }).getByRole('option');
  readonly suggestions = this.page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
  readonly progress = this.page.getByRole('progressbar');
  readonly cursorCell = this.page.getByRole('gridcell');
  readonly canvas = this.page.locator('canvas');
  readonly logPath = join(this.parlour.userData, 'logs', 'crozzle.log');

  textBox(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  log() {
    return existsSync(this.logPath) ? readFileSync(this.logPath, 'utf8') : '';
  }

  async scoreShown() {
    return Number(await this.score.inputValue());
  }

  async expectScore(score: number) {
    await expect.poll(() => this.score.inputValue()).toBe(String(score));
  }

  async expectVerdict(verdict: RegExp) {
    await expect.poll(() => this.verdict.textContent()).toMatch(verdict);
  }

  /** Each code once, sorted. */
  async errorCodes() {
    const errors = await this.problems.and(this.page.locator('[aria-description=error]')).allTextContents();
    return [...new Set(errors.map((text) => /\(([a-z-]+)\)$/.exec(text)?.[1] ?? text))].toSorted();
  }

  /** The locked words, sorted. */
  async locks() {
    const { document } = await this.page.evaluate('parlour.request("crozzle:view")');
    return document.locks.map(({ text }) => text).toSorted();
  }

  async openWordList(path: string) {
    await this.choose('File > Open Word List…');
    return this.dialogs.open(path);
  }

  async openCrozzle(path: string) {
    await this.choose('File > Open Crozzle…');
    return this.dialogs.open(path);
  }

  async startCreating(seconds: number) {
    await this.choose('Crozzle > Create…');
    await this.textBox('Seconds').fill(String(seconds));
    await this.page.getByRole('button', { name: 'Start' }).click();
  }

  /** Starts a search that outlasts the test unless the puzzle is small, and waits for its first grid. */
  async startLongSearch() {
    await this.startCreating(300);
    await this.page.getByText('Best so far', { exact: true }).waitFor();
  }

  /** Leaves an unsaved crozzle in the form, and returns its score. */
  async createUnsaved() {
    await this.startCreating(300);
    // A small puzzle may settle before it is stopped.
    await this.page
      .getByText(/^Best so far$|^Created in/)
      .first()
      .waitFor();
    await this.page.evaluate('parlour.request("crozzle:command", "stop")');
    await this.expectTitle('*Untitled - Crozzle');
    return this.scoreShown();
  }
}

export async function openCrozzleForm(options: LaunchOptions = {}) {
  const parlour = await launch({ ...options, args: options.args ?? ['--crozzle'] });
  const form = new CrozzleForm(parlour, await parlour.page('crozzle'));
  await form.score.waitFor();
  return form;
}
