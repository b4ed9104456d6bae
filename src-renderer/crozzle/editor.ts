// Holds the document and its undo history, and turns what the user asks for into edits.
import type { Report } from '../../src-shared/crozzle/check';
import {
  alphabetOfDocument,
  apply,
  cellsOf,
  hasSameGrid,
  isSameWord,
  type CrozzleDocument,
  type Edit,
} from '../../src-shared/crozzle/document';
import type { EditAction } from '../../src-shared/crozzle/editing/actions';
import { lettersOfWord } from '../../src-shared/crozzle/editing/cells';
import { begin, record, redo, rewrite, undo, type History } from '../../src-shared/crozzle/editing/history';
import { blanksFor, copiedText, pastedLetters, touches, type Region } from '../../src-shared/crozzle/editing/region';
import { isSameData } from '../../src-shared/crozzle/formats/same-data';
import type { Cell, PlacedWord } from '../../src-shared/crozzle/puzzle';
import { plural } from '../../src-shared/crozzle/text';
import type { GridView } from './grid/grid-view';
import { selectionOf } from './grid/scene';

export interface EditorHost {
  readonly grid: GridView;
  report(): Report;
  mayEdit(): boolean;
  /** Hears of each document that the user made. */
  changed(document: CrozzleDocument): void;
  say(message: string): void;
}

export class Editor {
  /** Hears of each document from the main process, which alone can bring other words. */
  onReceive: () => void = () => {};
  readonly #host: EditorHost;
  #history: History<CrozzleDocument>;

  constructor(host: EditorHost, document: CrozzleDocument) {
    this.#host = host;
    this.#history = begin(document);
  }

  get document(): CrozzleDocument {
    return this.#history.present;
  }

  /** A document from the main process: a run of the creator is one edit, and opened files are a fresh start. */
  receive(document: CrozzleDocument, isFresh: boolean): void {
    const { texts } = document;
    if (isFresh) this.#history = begin(document);
    else if (isSameData(texts, this.document.texts)) this.#history = record(this.#history, document);
    else {
      // Undo cannot bring back a file, so every step of the history goes on with the new ones.
      const history = rewrite(this.#history, (old) => {
        const cells = old.texts.grid === texts.grid ? old.cells : cellsOf(old);
        return { ...old, texts, cells };
      });
      this.#history = hasSameGrid(this.document, document)
        ? { ...history, present: document }
        : record(history, document);
    }
    this.onReceive();
  }

  /** Whether it changed anything. */
  edit(edit: Edit): boolean {
    return this.#go(record(this.#history, apply(this.document, edit)));
  }

  place(word: PlacedWord): void {
    if (this.edit({ kind: 'write', letters: lettersOfWord(word) })) this.#host.say(`Placed ${word.text}.`);
  }

  copy(): string {
    return copiedText(cellsOf(this.document), this.#selection, alphabetOfDocument(this.document));
  }

  paste(text: string): void {
    const pasted = pastedLetters(
      text,
      this.#selection.first,
      this.#host.grid.caret.direction,
      cellsOf(this.document),
      this.#everything,
      alphabetOfDocument(this.document),
    );
    if ('refusal' in pasted) this.#host.say(`Nothing was pasted: ${pasted.refusal}.`);
    else this.edit({ kind: 'write', letters: pasted.letters });
  }

  run(action: EditAction): void {
    const { grid } = this.#host;
    const { locks } = this.document;
    const { placedWords } = this.#host.report();
    const isSelected = (word: PlacedWord): boolean => touches(this.#selection, word);
    const isLocked = (word: PlacedWord): boolean => locks.some((lock) => isSameWord(lock, word));
    const actions: Record<EditAction, () => unknown> = {
      undo: () => this.#go(undo(this.#history)) || this.#host.say('There is nothing to undo.'),
      redo: () => this.#go(redo(this.#history)) || this.#host.say('There is nothing to redo.'),
      delete: () => this.edit({ kind: 'write', letters: blanksFor(cellsOf(this.document), this.#selection) }),
      'select-all': () => grid.placeCaret({ cell: this.#everything.first, anchor: this.#everything.last }),
      turn: () => grid.placeCaret({ ...grid.caret, direction: grid.caret.direction === 'across' ? 'down' : 'across' }),
      'move-up': () => this.#move({ row: -1, column: 0 }),
      'move-down': () => this.#move({ row: 1, column: 0 }),
      'move-left': () => this.#move({ row: 0, column: -1 }),
      'move-right': () => this.#move({ row: 0, column: 1 }),
      lock: () => this.#lock(placedWords.filter((word) => isSelected(word) || isLocked(word))),
      'lock-outside': () => this.#lock(placedWords.filter((word) => !isSelected(word))),
      unlock: () => this.#lock(locks.filter((word) => !isSelected(word))),
      'unlock-all': () => this.#lock([]),
    };
    if (this.#host.mayEdit()) actions[action]();
  }

  get #selection(): Region {
    return selectionOf(this.#host.grid.caret);
  }

  get #everything(): Region {
    const { rows, columns } = this.#host.grid.extent;
    return { first: { row: 0, column: 0 }, last: { row: rows - 1, column: columns - 1 } };
  }

  #move(by: Cell): void {
    if (!this.edit({ kind: 'move', by })) this.#host.say('The crozzle cannot move any further that way.');
  }

  #lock(words: readonly PlacedWord[]): void {
    this.edit({ kind: 'lock', words });
    this.#host.say(`${plural(this.document.locks.length, 'word')} locked.`);
  }

  #go(history: History<CrozzleDocument>): boolean {
    if (history === this.#history || !this.#host.mayEdit()) return false;
    this.#history = history;
    this.#host.changed(this.document);
    return true;
  }
}
