import type { BrowserWindow } from 'electron';
import { hasGridChanged, haveTermsChanged } from '../../../../src-shared/crozzle/changes';
import type { Report } from '../../../../src-shared/crozzle/check';
import { cellsOf, checkDocument, hasGrid, listOf, puzzleOf } from '../../../../src-shared/crozzle/document';
import { hasLetters } from '../../../../src-shared/crozzle/editing/cells';
import { hasListFile, isOwnFile } from '../../../../src-shared/crozzle/formats/sets';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import type { Payload } from '../../../../src-shared/ipc';
import type { CrozzleView } from '../../../../src-shared/crozzle/view';
import { nameOf, stemOf } from '../../../files/file-name';
import type { Work } from '../../shell/backups/format';
import { BackupKeeper } from '../../shell/backups/keeper';
import { commandQueue, type InTurn } from '../../shell/command-queue';
import { isOpen } from '../../shell/is-open';
import { Listeners } from '../../shell/listeners';
import { tryFiles } from '../../shell/message-boxes';
import { CheckLog } from './check-log';
import type { SampleContest } from './samples';
import { afterCreating, NO_WORK, type OpenWork } from './work';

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

export interface WorkspaceState extends OpenWork {
  readonly opened: number;
  readonly strict: boolean;
  readonly run: Run | null;
  readonly ranking: RankingLink | null;
  readonly contest: SampleContest | null;
  readonly status: string;
}

/** What one Crozzle window has open. Paths stay here: the form sees only names. */
export class Workspace {
  readonly window: BrowserWindow;
  readonly log: CheckLog;
  readonly backups: BackupKeeper;
  readonly inTurn: InTurn;
  /** What `termsSourceOf` gave for the open crozzle before it was saved under other names. */
  readonly earlierSources = new Set<string | null>();
  readonly #listeners = new Listeners();
  #revision = 0;
  #state: WorkspaceState = {
    ...NO_WORK,
    opened: 0,
    strict: false,
    run: null,
    ranking: null,
    contest: null,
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
    return hasGridChanged(document, savedDocument) || haveTermsChanged(document, savedDocument);
  }

  get view(): CrozzleView {
    const { document, listPath, rulesPath, termsPath, gridPath, opened, strict, run, contest, status } = this.#state;
    const wordsPath = listPath ?? termsPath;
    return {
      document,
      revision: this.#revision,
      opened,
      listName: wordsPath === null ? listOf(document) && 'Untitled' : nameOf(wordsPath),
      rulesName: rulesPath && nameOf(rulesPath),
      gridName: !hasGrid(document) ? null : (this.#state.ranking?.nameOf(gridPath) ?? nameOf(gridPath ?? 'Untitled')),
      unsaved: this.unsaved,
      strict,
      run: run && { seconds: run.seconds, startedAt: run.startedAt },
      contest,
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
    const hasFile = hasGrid(document) || Object.values(document.texts).some((text) => text !== null);
    const canSave = isIdle && (hasGrid(document) || this.unsaved);
    const puzzle = puzzleOf(document, this.#state.strict);
    const canPrint = isIdle && hasLetters(cellsOf(document));
    return {
      'new-word-list': true,
      'edit-word-list': hasListFile(document.texts) || listOf(document) !== null,
      'edit-rules': isIdle && listOf(document) !== null,
      print: canPrint,
      'export-pdf': canPrint,
      'export-png': canPrint,
      'export-ipuz': canPrint,
      solve: canPrint,
      rank: puzzle !== null,
      'previous-entry': this.#state.ranking !== null,
      'next-entry': this.#state.ranking !== null,
      'open-word-list': true,
      'open-crozzle': true,
      save: canSave,
      'save-as': canSave,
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

  /** What the user agreed to leave out of a file is still backed up, for as long as it is open. */
  #unsavedWork(): Work | null {
    const { opened: _opened, strict: _strict, ranking: _ranking, contest, status: _status, run, ...work } = this.#state;
    const state = { ...work, contestLevel: contest?.level };
    if (run?.best) return { form: 'crozzle', state: { ...state, ...afterCreating(work, run.best) } };
    const { texts, locks, rules } = state.document;
    const isLeftOut = !isOwnFile(texts) && (locks.length > 0 || rules !== null);
    return this.unsaved || isLeftOut ? { form: 'crozzle', state } : null;
  }

  /** The files that an output must not overwrite. */
  get inputs(): (string | null)[] {
    const { listPath, rulesPath, termsPath, gridPath } = this.#state;
    return [listPath, rulesPath, termsPath, gridPath];
  }

  /** What the files that are made from this crozzle are named after. */
  get stem(): string {
    const { listPath, termsPath, gridPath } = this.#state;
    return stemOf(termsPath ?? listPath ?? gridPath);
  }

  logCheck(action: 'Open' | 'Validate' | 'Create'): void {
    const { listPath, rulesPath, gridPath, document } = this.#state;
    const grid = gridPath ?? (hasGrid(document) ? 'Untitled' : null);
    this.log.add({ action, files: { wordlist: listPath, rules: rulesPath, grid }, report: this.report() });
  }

  tryFiles<Result>(failure: string, work: () => Promise<Result>): Promise<Result | null> {
    return tryFiles(this.window, failure, work);
  }
}
