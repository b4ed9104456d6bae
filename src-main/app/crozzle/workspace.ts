import type { BrowserWindow } from 'electron';
import { basename } from 'node:path';
import type { Report } from '../../../src-shared/crozzle/check';
import { checkDocument, EMPTY_DOCUMENT, type CrozzleDocument } from '../../../src-shared/crozzle/document';
import { escapeControls } from '../../../src-shared/crozzle/text';
import type { CrozzleView } from '../../../src-shared/crozzle/view';
import { FileError } from '../../files/file-error';
import { warn } from '../message-boxes';
import { CheckLog } from './check-log';

export interface Run {
  readonly seconds: number;
  readonly startedAt: number;
  /** Sends the best grid so far to the form. */
  showBest(): void;
  /** Settles once the best grid so far is in the document. */
  stop(): Promise<void>;
}

export interface WorkspaceState {
  readonly document: CrozzleDocument;
  readonly savedDocument: CrozzleDocument;
  readonly listPath: string | null;
  /** Null for a created crozzle, so that Save cannot overwrite the file that was open before. */
  readonly gridPath: string | null;
  readonly strict: boolean;
  readonly run: Run | null;
  readonly status: string;
}

function nameOf(path: string | null): string | null {
  return path === null ? null : escapeControls(basename(path));
}

/** What one Crozzle window has open. Paths stay here: the form sees only names. */
export class Workspace {
  readonly window: BrowserWindow;
  readonly log: CheckLog;
  readonly #onChange: () => void;
  #tasks: Promise<unknown> = Promise.resolve();
  #state: WorkspaceState = {
    document: EMPTY_DOCUMENT,
    savedDocument: EMPTY_DOCUMENT,
    listPath: null,
    gridPath: null,
    strict: false,
    run: null,
    status: 'Ready',
  };

  constructor(window: BrowserWindow, onChange: () => void) {
    this.window = window;
    this.log = new CheckLog(window);
    this.#onChange = onChange;
  }

  get state(): WorkspaceState {
    return this.#state;
  }

  get unsaved(): boolean {
    const { document, savedDocument } = this.#state;
    return document.gridText !== null && document.gridText !== savedDocument.gridText;
  }

  get view(): CrozzleView {
    const { document, listPath, gridPath, strict, run, status } = this.#state;
    return {
      document,
      listName: nameOf(listPath),
      gridName: document.gridText === null ? null : (nameOf(gridPath) ?? 'Untitled'),
      unsaved: this.unsaved,
      strict,
      run: run && { seconds: run.seconds, startedAt: run.startedAt },
      status,
      logPath: this.log.path,
      enabled: this.#enabledCommands(),
    };
  }

  report(): Report {
    return checkDocument(this.#state.document, this.#state.strict);
  }

  #enabledCommands(): CrozzleView['enabled'] {
    const { document, run } = this.#state;
    const isIdle = run === null;
    const hasGrid = document.gridText !== null;
    const hasFile = hasGrid || document.listText !== null;
    return {
      'open-word-list': true,
      'open-crozzle': true,
      save: isIdle && hasGrid,
      'save-as': isIdle && hasGrid,
      'save-log': hasFile,
      validate: isIdle && hasFile,
      strict: isIdle,
      create: isIdle && this.report().puzzle !== null,
      stop: !isIdle,
      rules: true,
    };
  }

  update(change: Partial<WorkspaceState>): void {
    this.#state = { ...this.#state, ...change };
    if (!this.window.isDestroyed()) this.#onChange();
  }

  logCheck(action: 'Open' | 'Validate' | 'Create'): void {
    const { listPath, gridPath, document } = this.#state;
    const gridFile = document.gridText === null ? null : (gridPath ?? 'Untitled');
    this.log.add({ action, wordListFile: listPath, gridFile, report: this.report() });
  }

  /** Runs the user's commands one at a time, so that none starts while another waits on a dialog or a disk. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result | undefined> {
    const result = this.#tasks.then(() => (this.window.isDestroyed() ? undefined : task()));
    this.#tasks = result.catch(() => {});
    return result;
  }

  /** Gives null, having told the user why, where a file cannot be read or written. */
  async tryFiles<Result>(failure: string, work: () => Promise<Result>): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      await warn(this.window, failure, error.message);
      return null;
    }
  }
}
