import type { BrowserWindow } from 'electron';
import { begin, record, redo, undo, type History } from '../../../../src-shared/crozzle/editing/history';
import {
  answersIn,
  haveSameAnswers,
  isSamePuzzle,
  NEW_PUZZLE,
  type DraftPuzzle,
  type PuzzleDraft,
} from '../../../../src-shared/crozzle/puzzle-draft/draft';
import {
  GRID_COMMANDS,
  type Arrival,
  type DraftEdit,
  type MakerView,
} from '../../../../src-shared/crozzle/puzzle-draft/view';
import type { KnownFile } from '../../../files/disk-changes';
import { nameOf, stemOf } from '../../../files/file-name';
import { BackupKeeper } from '../../shell/backups/keeper';
import { commandQueue, type InTurn } from '../../shell/command-queue';
import { send } from '../../shell/ipc';
import { isOpen } from '../../shell/is-open';
import { Listeners } from '../../shell/listeners';
import { warn } from '../../shell/message-boxes';
import { Layout, type LayoutHost } from './layout';

interface Step {
  readonly draft: PuzzleDraft;
  readonly layout: Layout;
}

export interface EditorState {
  readonly saved: DraftPuzzle;
  /** Where Save writes. Null where it must ask for a name. */
  readonly file: KnownFile | null;
  /** What Crozzle was last given, or gave. Either form may replace that with the other's, and need not ask. */
  readonly shared: { readonly puzzle: DraftPuzzle; readonly text: string } | null;
  readonly status: string;
}

const UNTITLED: EditorState = { saved: NEW_PUZZLE, file: null, shared: null, status: 'Ready' };

/** A word that is being typed is laid out once the keys rest this long. */
const TYPING_PAUSE_MS = 400;
/** What a file's name cannot hold on one system or another. */
const UNFIT_FOR_NAMES = /[\\/:*?"<>|\p{Cc}\s]+/gu;

const MOST_OF_NAME = 60;

/** The puzzle in the Puzzle Maker form, with its undo history. A page that crashes loses none of it. */
export class MakerEditor {
  readonly window: BrowserWindow;
  readonly backups: BackupKeeper;
  readonly inTurn: InTurn;
  /** They wait here until the form fetches them, as its page may still be loading. */
  readonly arrivals: Arrival[] = [];
  readonly #listeners = new Listeners();
  readonly #layoutHost: LayoutHost = {
    changed: () => this.update({}),
    repeated: () => this.update({ status: 'No other layout was found' }),
    failed: ({ message }) => void warn(this.window, 'The words could not be laid out.', message),
  };
  #state = UNTITLED;
  #history = begin<Step>({ draft: NEW_PUZZLE.draft, layout: this.#layoutOf(NEW_PUZZLE) });
  #revision = 0;
  #visit: number | undefined;

  constructor(window: BrowserWindow) {
    this.window = window;
    this.inTurn = commandQueue(window);
    this.backups = new BackupKeeper(window, () => {
      const { saved, file } = this.#state;
      return this.unsaved ? { form: 'maker', state: { puzzle: this.puzzle, saved, file } } : null;
    });
    window.on('closed', () => this.#history.present.layout.stop());
  }

  get state(): EditorState {
    return this.#state;
  }

  get puzzle(): DraftPuzzle {
    const { draft, layout } = this.#history.present;
    return { draft, cells: layout.cells };
  }

  get unsaved(): boolean {
    return !isSamePuzzle(this.puzzle, this.#state.saved);
  }

  /** What the files that are made from this puzzle are named after. */
  get stem(): string {
    const { file } = this.#state;
    const title = this.puzzle.draft.title.replace(UNFIT_FOR_NAMES, ' ');
    return file ? stemOf(file.path) : Array.from(title).slice(0, MOST_OF_NAME).join('').trim() || 'Untitled';
  }

  /** The files that an output must not overwrite. */
  get inputs(): (string | null)[] {
    return [this.#state.file?.path ?? null];
  }

  get view(): MakerView {
    const { file, status } = this.#state;
    const { past, present, future } = this.#history;
    return {
      ...this.puzzle,
      revision: this.#revision,
      name: file ? nameOf(file.path) : 'Untitled',
      unsaved: this.unsaved,
      isTightening: !present.layout.isFinal,
      status,
      disabled: [
        ...(present.layout.cells?.length === 0 ? GRID_COMMANDS : []),
        ...(past.length === 0 ? (['undo'] as const) : []),
        ...(future.length === 0 ? (['redo'] as const) : []),
      ],
    };
  }

  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  update(change: Partial<EditorState>): void {
    this.#state = { ...this.#state, ...change };
    this.backups.noteChange();
    if (isOpen(this.window)) this.#listeners.notify();
  }

  /** Another puzzle, with a history of its own. */
  open(puzzle: DraftPuzzle, state: Partial<EditorState>): void {
    this.#revision++;
    this.#go(begin({ draft: puzzle.draft, layout: this.#layoutOf(puzzle) }));
    this.update({ ...UNTITLED, ...state });
  }

  receive(arrival: Arrival): void {
    this.arrivals.push(arrival);
    send(this.window, 'maker:arrived', undefined);
  }

  /** An edit of a draft that has since been replaced is dropped, as the form drops it too. */
  takeEdit({ revision, draft, visit, isNew }: DraftEdit): void {
    if (revision !== this.#revision) return;
    const { past, present } = this.#history;
    // The step before counts too, so that a slip which is put right gets its layout back.
    const alike = [present, ...past.slice(-1)].find((old) => haveSameAnswers(draft, old.draft));
    const step = { draft, layout: alike?.layout ?? present.layout.changedTo(answersIn(draft)) };
    const isSameStep = visit !== undefined && visit === this.#visit;
    if (isNew) this.#go(begin(step));
    else this.#go(isSameStep ? { past, present: step, future: [] } : record(this.#history, step), visit);
    this.update(isNew ? UNTITLED : { status: UNTITLED.status });
  }

  step(way: 'undo' | 'redo'): void {
    this.#revision++;
    this.#go((way === 'undo' ? undo : redo)(this.#history));
    this.update({ status: UNTITLED.status });
  }

  /** One step to undo. */
  findAnotherLayout(): void {
    const { draft, layout } = this.#history.present;
    this.#go(record(this.#history, { draft, layout: layout.another() }));
    this.update({ status: UNTITLED.status });
  }

  /** The puzzle to save or print. It tightens no further, so it is also the one that stays in the preview. */
  async settled(): Promise<DraftPuzzle> {
    // The words may change meanwhile.
    while (!this.#history.present.layout.isFinal && isOpen(this.window)) await this.#history.present.layout.settle();
    this.update({});
    return this.puzzle;
  }

  #layoutOf({ draft, cells }: DraftPuzzle): Layout {
    return new Layout(this.#layoutHost, answersIn(draft), cells);
  }

  #go(history: History<Step>, visit?: number): void {
    const [before, after] = [this.#history.present.layout, history.present.layout];
    this.#history = history;
    this.#visit = visit;
    if (before === after) return;
    before.stop();
    after.start(visit === undefined ? 0 : TYPING_PAUSE_MS);
  }
}
