// What a user can do to the window of any form: use its menus, drop files on it, close it.
import type { BrowserWindow, Menu, MenuItem } from 'electron';
import type { JSHandle, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import type { Parlour } from './app';

declare global {
  /** In the main process: each window's menu, by the window's id. */
  var windowMenus: Map<number, Menu | null>;
}

export interface MenuEntry {
  /** Such as 'File > Open Crozzle…', without the marks of access keys. */
  path: string;
  enabled: boolean;
  checked: boolean;
  accelerator?: string;
}

export class Form {
  constructor(
    readonly parlour: Parlour,
    readonly page: Page,
  ) {}

  get dialogs() {
    return this.parlour.dialogs;
  }

  window(): Promise<JSHandle<BrowserWindow>> {
    return this.parlour.app.browserWindow(this.page);
  }

  /** The title of the native window, which need not be the page's. */
  async title() {
    return (await this.window()).evaluate((window) => window.getTitle());
  }

  async expectTitle(title: string) {
    await expect.poll(() => this.title()).toBe(title);
  }

  /** Asks the window to close, as its close button does. */
  async close() {
    await (await this.window()).evaluate((window) => void setImmediate(() => window.close()));
  }

  async expectClosed() {
    await expect.poll(() => this.page.isClosed()).toBe(true);
  }

  /** Playwright fails a click whose window closes before the click is acknowledged, so the closing is what counts. */
  async closeBy(button: Locator) {
    await button.click().catch((error) => {
      if (!this.page.isClosed() && !/has been closed/.test(error.message)) throw error;
    });
    await this.expectClosed();
  }

  async quit() {
    await this.parlour.app.evaluate(({ app }) => void setImmediate(() => app.quit()));
  }

  async menu(): Promise<MenuEntry[]> {
    return (await this.menuItems()).evaluate((items) =>
      [...items].map(([path, { enabled, checked, accelerator }]) => ({ path, enabled, checked, accelerator })),
    );
  }

  async menuEntry(path: string) {
    return (await this.menu()).find((entry) => entry.path === path);
  }

  /** Chooses an item of the native menu, once it is enabled. */
  async choose(path: string) {
    await expect.poll(() => this.menuEntry(path), { message: path }).toMatchObject({ enabled: true });
    const items = await this.menuItems();
    await items.evaluate(
      (byPath, { chosen, window }) =>
        void setImmediate(() => byPath.get(chosen)?.click({}, window, window.webContents)),
      { chosen: path, window: await this.window() },
    );
  }

  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    }
    await session.detach();
  }

  private async menuItems() {
    return this.parlour.app.evaluateHandle(
      (electron, window) => {
        const walk = (items: MenuItem[], parents: string[]): [string, MenuItem][] =>
          items.flatMap((item) => {
            const path = [...parents, item.label.replace('&', '')];
            if (item.submenu) return walk(item.submenu.items, path);
            return item.type === 'separator' ? [] : [[path.join(' > '), item]];
          });
        // macOS has one menu, which follows the focus.
        window.focus();
        const menu = globalThis.windowMenus.get(window.id) ?? electron.Menu.getApplicationMenu();
        return new Map(walk(menu?.items ?? [], []));
      },
      await this.window(),
    );
  }
}
