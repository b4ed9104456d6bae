// Answers the dialogs that watched-app.cjs stands in for. Each stays open until then, as it would for a user.
import type { ElectronApplication } from 'playwright';
import { expect } from 'vitest';

type Kind = 'showOpenDialog' | 'showSaveDialog' | 'showMessageBox';

/** The options with which the app opened a dialog. */
export interface Asked {
  kind: Kind;
  title?: string;
  message?: string;
  detail?: string;
  buttons?: string[];
  defaultPath?: string;
  filters?: { name: string; extensions: string[] }[];
}

declare global {
  /** In the main process: the dialogs that wait for an answer, oldest first. */
  var openDialogs: { asked: Asked; answer: (result: object) => void }[] | undefined;
}

export class Dialogs {
  constructor(private readonly app: ElectronApplication) {}

  unanswered() {
    return this.app.evaluate(() => globalThis.openDialogs?.map(({ asked }) => asked) ?? []);
  }

  /** Picks files in the Open dialog, or cancels it when given none. */
  async open(...filePaths: string[]) {
    const asked = await this.next('showOpenDialog');
    await this.close({ canceled: filePaths.length === 0, filePaths });
    return asked;
  }

  /** Names a file in the Save dialog, or cancels it when given none. */
  async save(filePath = '') {
    const asked = await this.next('showSaveDialog');
    await this.close({ canceled: filePath === '', filePath });
    return asked;
  }

  /** Presses a button of a message box, and returns its buttons and all of its text. */
  async press(button: string) {
    const asked = await this.next('showMessageBox');
    const buttons = (asked.buttons ?? ['OK']).map((label) => label.replace('&', '').replace('’', "'"));
    expect({ ...asked, buttons }).toMatchObject({ buttons: expect.arrayContaining([button]) });
    await this.close({ response: buttons.indexOf(button), checkboxChecked: false });
    return { buttons, text: [asked.message, asked.detail].join('\n') };
  }

  private async next(kind: Kind) {
    await expect.poll(() => this.unanswered(), { message: `waiting for ${kind}` }).not.toEqual([]);
    const [asked] = await this.unanswered();
    expect(asked).toMatchObject({ kind });
    return asked;
  }

  private close(result: object) {
    // Deferred, because the answer may end the process before it can reply.
    return this.app.evaluate((_, given) => {
      const oldest = globalThis.openDialogs?.shift();
      setImmediate(() => oldest?.answer(given));
    }, result);
  }
}
