import type { BrowserWindow } from 'electron';
import type { Report } from '../../../../src-shared/crozzle/check';
import {
  apply,
  cellsOf,
  checkDocument,
  EMPTY_DOCUMENT,
  hasGrid,
  hasSameGrid,
  puzzleOf,
  withoutGrid,
  type CrozzleDocument,
} from '../../../../src-shared/crozzle/document';
import { hasLetters } from '../../../../src-shared/crozzle/editing/cells';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import type { Payload } from '../../../../src-shared/ipc';
import type { CrozzleView } from '../../../../src-shared/crozzle/view';
import { FileError } from '../../../files/file-error';
import { nameOf } from '../../../files/file-name';
import type { Work } from '../../shell/backups/format';
import { BackupKeeper } from '../../shell/backups/keeper';
import { commandQueue, type InTurn } from '../../shell/command-queue';
import { isOpen } from '../../shell/is-open';
import { Listeners } from '../../shell/listeners';
import { warn } from '../../shell/message-boxes';
import { CheckLog } from './check-log';

export interface Run {
  readonly seconds: number;
  readonly startedAt: number;
  /** The best grid so far. */
  readonly best?: Cells | null;
  /** Sends the best grid so far to the form. */
  showBest(): void;
  /** Settles once the best grid so far is in the document. */
  stop(): Promise<void>;
}

/** What an open Ranking window offers Crozzle. */
export interface RankingLink {
  /** The whole name of an entry that was opened from it. */
  nameOf(path: string | null): string | undefined;
  /** Opens the entry before or after. */
  step(by: -1 | 1): void;
}

export interface WorkspaceState {
  readonly document: CrozzleDocument;
  readonly savedDocument: CrozzleDocument;
  readonly opened: number;
  readonly listPath: string | null;
  /** Null for a created crozzle, so that Save cannot overwrite the file that was open before. */
  readonly gridPath: string | null;
  /** Of the text that the file at `gridPath` had when it was last read or written. */
  readonly gridDigest: string | null;
  readonly strict: boolean;
  readonly run: Run | null;
  readonly ranking: RankingLink | null;
  readonly status: string;
}

/** A created crozzle is unsaved and untitled. */
export function afterCreating(
  document: CrozzleDocument,
  cells: Cells,
): Pick<WorkspaceState, 'document' | 'savedDocument' | 'gridPath'> {
  const savedDocument = withoutGrid(document);
  return { document: apply(document, { kind: 'created', cells }), savedDocument, gridPath: null };
}

/** What one Crozzle window has open. Paths stay here: the form sees only names. */
export class Workspace {
  readonly window: BrowserWindow;
  readonly log: CheckLog;
  readonly backups: BackupKeeper;
  readonly inTurn: InTurn;
  readonly #listeners = new Listeners();
  #revision = 0;
  #state: WorkspaceState = {
    document: EMPTY_DOCUMENT,
    savedDocument: EMPTY_DOCUMENT,
    opened: 0,
    listPath: null,
    gridPath: null,
    gridDigest: null,
    strict: false,
    run: null,
    ranking: null,
    status: 'Ready',
  };

  constructor(window: BrowserWindow) {
    this.window = window;
    this.log = new CheckLog(window);
    this.backups = new BackupKeeper(window, () => this.#unsavedWork());
    this.inTurn = commandQueue(window);
  }

  get state(): WorkspaceState {
    return this.#state;
  }

  get unsaved(): boolean {
    const { document, savedDocument } = this.#state;
    return hasGrid(document) && !hasSameGrid(document, savedDocument);
  }

  get view(): CrozzleView {
    const { document, listPath, gridPath, opened, strict, run, status } = this.#state;
    return {
      document,
      revision: this.#revision,
      opened,
      listName: listPath && nameOf(listPath),
      gridName: !hasGrid(document) ? null : (this.#state.ranking?.nameOf(gridPath) ?? nameOf(gridPath ?? 'Untitled')),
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
    const hasFile = hasGrid(document) || document.texts.wordlist !== null;
    const puzzle = puzzleOf(document, this.#state.strict);
    const canPrint = isIdle && hasLetters(cellsOf(document));
    return {
      'new-word-list': true,
      'edit-word-list': document.texts.wordlist !== null,
      print: canPrint,
      'export-pdf': canPrint,
      'export-png': canPrint,
      rank: puzzle !== null,
      'previous-entry': this.#state.ranking !== null,
      'next-entry': this.#state.ranking !== null,
      'open-word-list': true,
      'open-crozzle': true,
      save: isIdle && hasGrid(document),
      'save-as': isIdle && hasGrid(document),
      'save-log': hasFile,
      validate: isIdle && hasFile,
      strict: isIdle,
      create: isIdle && puzzle !== null,
      stop: !isIdle,
      rules: true,
    };
  }

  /** Returns what ends the listening. */
  onChange(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** A new document reaches the form as one edit, which the user can undo. */
  update(change: Partial<WorkspaceState>): void {
    if (change.document && change.document !== this.#state.document) this.#revision++;
    this.#set(change);
  }

  /** An edit of a document that has since been replaced is dropped, as the form drops it too. */
  takeEdit({ revision, ...edits }: Payload<'crozzle:edited'>): void {
    if (revision === this.#revision) this.#set({ document: { ...this.#state.document, ...edits } });
  }

  #set(change: Partial<WorkspaceState>): void {
    this.#state = { ...this.#state, ...change };
    this.backups.noteChange();
    if (isOpen(this.window)) this.#listeners.notify();
  }

  /** Locks count, though the title shows no change for them: a grid's file does not hold them. */
  #unsavedWork(): Work | null {
    const { document, savedDocument, listPath, gridPath, gridDigest, run } = this.#state;
    const state = { document, savedDocument, listPath, gridPath, gridDigest };
    if (run?.best) return { form: 'crozzle', state: { ...state, ...afterCreating(document, run.best) } };
    return this.unsaved || document.locks.length > 0 ? { form: 'crozzle', state } : null;
  }

  logCheck(action: 'Open' | 'Validate' | 'Create'): void {
    const { listPath, gridPath, document } = this.#state;
    const gridFile = !hasGrid(document) ? null : (gridPath ?? 'Untitled');
    this.log.add({ action, files: { wordlist: listPath, rules: null, grid: gridFile }, report: this.report() });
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
