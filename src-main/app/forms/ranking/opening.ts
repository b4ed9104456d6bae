import type { BrowserWindow } from 'electron';
import { escapeControls } from '../../../../src-shared/crozzle/text';
import type { Checked } from '../../../ranking/check-entry';
import { send } from '../../shell/ipc';
import { warn } from '../../shell/message-boxes';
import { bringForward } from '../../shell/windows';
import type { Workspace } from '../crozzle/workspace';

export type OpenEntry = (path: string) => void;

/** Opens entries in Crozzle, and lets it step through them and show their whole names while the ranking is open. */
export class EntryOpener {
  readonly #names = new Map<string | null, string>();

  constructor(
    private readonly workspace: Workspace,
    ranking: BrowserWindow,
    private readonly openEntry: OpenEntry,
  ) {
    workspace.update({
      ranking: { nameOf: (path) => this.#names.get(path), step: (by) => send(ranking, 'ranking:step', by) },
    });
    ranking.once('closed', () => workspace.update({ ranking: null }));
  }

  async open(entry: Checked | undefined): Promise<void> {
    if (!entry) return;
    const name = escapeControls(entry.file);
    if (entry.problem?.code === 'unreadable') return this.#refuse(`${name} cannot be opened.`, entry.problem.text);
    this.#names.set(entry.path, name);
    this.openEntry(entry.path);
  }

  tellOfEnd(by: -1 | 1): void {
    this.workspace.update({ status: `There is no ${by < 0 ? 'earlier' : 'later'} entry` });
  }

  /** In Crozzle, where a marker who steps through the entries is looking. */
  async #refuse(message: string, detail: string): Promise<void> {
    const { window } = this.workspace;
    await this.workspace.inTurn(() => {
      bringForward(window);
      return warn(window, message, detail);
    });
  }
}
