// The player, in the Solve form or in a browser, as a user sees it.
import type { Page } from 'playwright';
import { expect } from 'vitest';

export class Player {
  constructor(readonly page: Page) {}

  get input() {
    return this.page.getByRole('textbox', { name: 'Grid' });
  }

  get clue() {
    return this.page.locator('.current-clue');
  }

  get status() {
    return this.page.locator('.status');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Counted in reading order. */
  square(index: number) {
    return this.page.locator('.square').nth(index);
  }

  /** Each row's squares, without the gaps, and with a dot for an empty one. */
  rows() {
    return this.page
      .locator('.line')
      .evaluateAll((lines) => lines.map((line) => [...line.children].map((at) => at.textContent || '.').join('')));
  }

  async expectRows(...rows: string[]) {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  async expectClue(clue: string) {
    await expect.poll(async () => (await this.clue.textContent())?.replace(/\s/g, ' ')).toBe(clue);
  }

  async expectStatus(status: string) {
    await expect.poll(() => this.status.textContent()).toBe(status);
  }

  async expectFocus() {
    await this.input.and(this.page.locator(':focus')).waitFor();
  }

  async expectSolved(words = 'Solved! Every word is right.') {
    await this.expectStatus(words);
    expect(await this.page.getByRole('log').textContent()).toContain(words);
  }

  /** Presses each key that is named in braces, and types the rest. */
  async type(keys: string) {
    for (const [text, key] of keys.matchAll(/\{(.+?)\}|[^{]+/g)) {
      await (key ? this.page.keyboard.press(key) : this.page.keyboard.type(text));
    }
  }

  /** Whether nothing covers the clue or the cursor's square, and neither is scrolled away. */
  showsClueAndCursor() {
    return this.page.locator('.current-clue, .cursor').evaluateAll((all) =>
      all.every((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const isAt = (x: number, y: number) => part.contains(document.elementFromPoint(x, y));
        return isAt(left + 3, top + 3) && isAt(right - 3, bottom - 3);
      }),
    );
  }
}
