import type { BrowserWindow } from 'electron';
import type { Source } from '../../../../src-shared/crozzle/importing/types';
import { isSameDraft, NEW_DRAFT, OPEN_RULES, type ListDraft } from '../../../../src-shared/crozzle/list-draft/draft';
import type { ListView } from '../../../../src-shared/crozzle/list-draft/view';
import { FileError } from '../../../files/file-error';
import { nameOf } from '../../../files/file-name';
import type { Work } from '../../shell/backups/format';
import { BackupKeeper } from '../../shell/backups/keeper';
import { commandQueue, type InTurn } from '../../shell/command-queue';
import { send } from '../../shell/ipc';
import { isOpen } from '../../shell/is-open';
import { warn } from '../../shell/message-boxes';

export interface EditorState {
  readonly draft: ListDraft;
  readonly savedDraft: ListDraft;
  /** Where Save writes, and the digest of what was there. Null where it must ask for a name. */
  readonly file: { readonly path: string; readonly digest: string } | null;
  /** The file that the words came from, which suggests a name. */
  readonly source: string | null;
  readonly status: string;
}

/** Files whose words the form has yet to hand back. */
export interface PendingImport {
  readonly paths: readonly string[];
  readonly sources: readonly Source[];
}

/** The list in the word list form. It is kept here, so that a page that crashes loses none of it. */
export class ListEditor {
  readonly window: BrowserWindow;
  readonly backups: BackupKeeper;
  pendingImport: PendingImport | null = null;
  readonly #inTurn: InTurn;
  #state: EditorState = { draft: NEW_DRAFT, savedDraft: NEW_DRAFT, file: null, source: null, status: 'Ready' };

  constructor(window: BrowserWindow) {
    this.window = window;
    this.backups = new BackupKeeper(window, () => this.#unsavedWork());
    this.#inTurn = commandQueue(window);
  }

  get state(): EditorState {
    return this.#state;
  }

  get view(): ListView {
    const { draft, savedDraft, file, status } = this.#state;
    return {
      name: file ? nameOf(file.path) : savedDraft.level === OPEN_RULES ? 'Open crozzle' : 'Untitled',
      unsaved: !isSameDraft(draft, savedDraft),
      status,
    };
  }

  /** A draft that is given here replaces what the form's boxes hold. */
  update(change: Partial<EditorState>): void {
    this.#state = { ...this.#state, ...change };
    this.#show(change.draft);
  }

  takeEdit(draft: ListDraft): void {
    this.#state = { ...this.#state, draft };
    this.#show();
  }

  startImport(pending: PendingImport): void {
    this.pendingImport = pending;
    send(this.window, 'word-list:changed', { ...this.view, sources: pending.sources });
  }

  #show(draft?: ListDraft): void {
    if (!isOpen(this.window)) return;
    this.backups.noteChange();
    const { view } = this;
    this.window.setDocumentEdited(view.unsaved);
    send(this.window, 'word-list:changed', { ...view, draft });
  }

  #unsavedWork(): Work | null {
    const { draft, savedDraft, file, source } = this.#state;
    return this.view.unsaved ? { form: 'word-list', state: { draft, savedDraft, file, source } } : null;
  }

  /** Runs one command at a time. A file that fails ends the command, and the user is told why. */
  run<Result>(task: () => Result | Promise<Result>): Promise<Result | void> {
    return this.#inTurn(async () => {
      try {
        return await task();
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        return warn(this.window, 'The file cannot be used.', error.message);
      }
    });
  }
}
