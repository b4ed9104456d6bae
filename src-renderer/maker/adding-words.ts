// Pasted and opened words go through the importer. The form says how they were read, and asks only where it must.
import { WORD_COUNT } from '../../src-shared/crozzle/importing/entries';
import { readWords } from '../../src-shared/crozzle/importing/read-words';
import { BLANK_ROW, isFilled, type DraftRow, type PuzzleDraft } from '../../src-shared/crozzle/puzzle-draft/draft';
import { rowsOf, withoutBlankEnd } from '../../src-shared/crozzle/puzzle-draft/rows';
import type { Arrival } from '../../src-shared/crozzle/puzzle-draft/view';
import { describeReading } from '../../src-shared/crozzle/puzzle-draft/wording';
import { plural } from '../../src-shared/crozzle/text';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { messageBox } from '../controls/message-box';
import { confirmReading } from '../importing/dialog';
import type { MakerControls } from './form.designer';

export interface AddingHost {
  draft(): PuzzleDraft;
  setDraft(draft: PuzzleDraft, isNew: boolean): void;
}

/** The rows that some words take in the table, or are to take. */
interface Addition extends Arrival {
  readonly at: number;
  readonly count: number;
  /** For a puzzle that they begin. */
  readonly title: string;
  /** Whether they were typed into one box, which the focus has since left. */
  readonly isTyped: boolean;
}

export class WordAdder {
  readonly #controls: MakerControls;
  readonly #host: AddingHost;
  #last: Addition | null = null;
  #queue: Promise<void> = Promise.resolve();

  constructor(controls: MakerControls, host: AddingHost) {
    this.#controls = controls;
    this.#host = host;
    onClick(controls.reading.change, () => this.#last && this.#ask(this.#last));
  }

  /** In the row if it is blank, or else after it. One at a time, as each may have a question. */
  add(arrival: Arrival, row = Infinity): void {
    this.#inTurn(() => {
      const rows = withoutBlankEnd(this.#host.draft().rows);
      const isBlank = !isFilled(rows[row] ?? BLANK_ROW);
      const at = arrival.isNew ? 0 : Math.min(isBlank ? row : row + 1, rows.length);
      return this.#read({ ...arrival, at, count: 0, isTyped: false });
    });
  }

  /** Reads what was typed as this row's word as if it had been pasted, and puts that in the row's place. */
  split(row: number): void {
    const source = this.#host.draft().rows[row]?.text ?? '';
    this.#inTurn(() => this.#read({ source, file: null, isNew: false, at: row, count: 1, isTyped: true }));
  }

  /** For when the rows may have moved, so that another reading could no longer take the place of the last. */
  forget(): void {
    this.#last = null;
    this.#controls.reading.change.hidden = true;
    setText(this.#controls.reading.text, '');
  }

  #inTurn(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  async #read(arrival: Omit<Addition, 'title'>): Promise<void> {
    const reading = readWords(arrival.source);
    // While there is a question, what looks like a title may be a word.
    const title = (reading.question ? null : reading.title) ?? arrival.file?.stem ?? '';
    const addition = { ...arrival, title };
    if (reading.question || reading.refusal !== null || reading.entries.length === 0) return this.#ask(addition);
    await this.#put(addition, rowsOf(reading.words), describeReading(reading, originOf(arrival)));
  }

  async #ask(addition: Addition): Promise<void> {
    const words = await confirmReading(addition.source);
    if (!words) return;
    const rows = rowsOf(words);
    await this.#put(addition, rows, `Read ${plural(rows.length, 'word')} from ${originOf(addition)}, as you chose.`);
  }

  async #put(addition: Addition, added: readonly DraftRow[], description: string): Promise<void> {
    const { at, count, isNew, isTyped, title } = addition;
    const { table } = this.#controls;
    const { place } = table;
    const draft = this.#host.draft();
    const rows = isNew ? added : withoutBlankEnd(draft.rows.toSpliced(at, count, ...added));
    if (rows.length > WORD_COUNT.most) {
      const cause = `The table takes 1,000 rows, and with these it would have ${rows.length.toLocaleString('en')}.`;
      return messageBox('No words were added', cause);
    }
    const takesTitle = isNew || (draft.title === '' && !draft.rows.some(isFilled));
    this.#host.setDraft({ ...draft, rows, title: takesTitle ? title : draft.title }, isNew);
    this.#last = { ...addition, count: added.length, isNew: false };
    this.#controls.reading.change.hidden = false;
    setText(this.#controls.reading.text, description);
    if (!isTyped) table.focus({ row: at, column: 'text' });
    else if (place && place.row > at) table.focus({ ...place, row: place.row + added.length - count });
  }
}

function originOf({ file, isTyped }: Pick<Addition, 'file' | 'isTyped'>): string {
  return file?.name ?? (isTyped ? 'what you typed' : 'the pasted text');
}
