import type { Level } from '../levels';
import type { PlacedWord, Size } from '../puzzle';
import { TUNING } from './tuning';
import type { WordIndex } from './word-index';

export const EMPTY = 0;
export const WALL = 27;
/** No word, or no slot. */
export const NONE = -1;

/**
 * The grid under construction, with a wall around it. A slot is a cell and a direction: `cell * 2` across and
 * `cell * 2 + 1` down, so `slot ^ 1` turns by a right angle. A word lies at the slot of its first letter.
 * Every change goes into a journal, from which a move is undone and its surroundings are found.
 */
export class Board {
  readonly rows: number;
  readonly columns: number;
  readonly width: number;
  readonly maxCrossings: number;
  readonly wordsMayTouch: boolean;
  readonly letters: Uint8Array;
  /** The word that runs through each slot. */
  readonly owners: Int16Array;
  readonly slots: Int32Array;
  readonly crossings: Int32Array;
  readonly locked: Uint8Array;
  /** The hooks of the words that are not on the board. */
  readonly freeHooks: Int32Array;
  /** All words, the `placedCount` on the board first. */
  readonly order: Int32Array;
  private readonly rank: Int32Array;
  placedCount = 0;
  score = 0;

  /** For each change, the word (complemented if it was removed) and its slot. */
  readonly journalWords: Int32Array;
  readonly journalSlots: Int32Array;
  changes = 0;

  constructor(
    readonly index: WordIndex,
    size: Size,
    level: Level,
  ) {
    this.rows = size.rows;
    this.columns = size.columns;
    this.width = size.columns + 2;
    this.maxCrossings = Math.min(level.maxCrossings, Math.max(size.rows, size.columns));
    this.wordsMayTouch = level.wordsMayTouch;
    this.letters = new Uint8Array(this.width * (size.rows + 2)).fill(WALL);
    for (let row = 0; row < size.rows; row++) {
      this.letters.fill(EMPTY, this.cellAt(row, 0), this.cellAt(row, size.columns));
    }
    this.owners = new Int16Array(this.letters.length * 2).fill(NONE);
    this.slots = new Int32Array(index.count).fill(NONE);
    this.crossings = new Int32Array(index.count);
    this.locked = new Uint8Array(index.count);
    this.freeHooks = new Int32Array(index.chunks);
    for (const hook of index.hookAt) this.freeHooks[hook >> 5]! |= 1 << hook;
    this.order = Int32Array.from(index.words, (_, word) => word);
    this.rank = this.order.slice();
    // No move comes near lifting and laying every word four times, besides the debts that it settles.
    this.journalWords = new Int32Array(8 * index.count + 2 * TUNING.settlingRounds * (TUNING.debts + 1));
    this.journalSlots = new Int32Array(this.journalWords.length);
  }

  cellAt(row: number, column: number): number {
    return (row + 1) * this.width + column + 1;
  }

  rowOf(cell: number): number {
    return ((cell / this.width) | 0) - 1;
  }

  columnOf(cell: number): number {
    return (cell % this.width) - 1;
  }

  slotOf({ row, column, direction }: PlacedWord): number {
    return this.cellAt(row, column) * 2 + (direction === 'down' ? 1 : 0);
  }

  /** From a slot to the next in its direction. */
  stride(slot: number): number {
    return (slot & 1) === 0 ? 2 : 2 * this.width;
  }

  place(word: number, slot: number): void {
    this.journalWords[this.changes] = word;
    this.journalSlots[this.changes++] = slot;
    this.lay(word, slot);
  }

  remove(word: number): void {
    this.journalWords[this.changes] = ~word;
    this.journalSlots[this.changes++] = this.slots[word]!;
    this.lift(word);
  }

  /** The word of a change, whether it came or went. */
  changedWord(change: number): number {
    const entry = this.journalWords[change]!;
    return entry < 0 ? ~entry : entry;
  }

  undoTo(changes: number): void {
    while (this.changes > changes) {
      const entry = this.journalWords[--this.changes]!;
      if (entry < 0) this.lay(~entry, this.journalSlots[this.changes]!);
      else this.lift(entry);
    }
  }

  commit(): void {
    this.changes = 0;
  }

  private lay(word: number, first: number): void {
    const { letters, owners, crossings, freeHooks } = this;
    const { text, textStart, hookAt, crossingGain, wordPoints } = this.index;
    const stride = this.stride(first);
    for (let at = textStart[word]!, end = textStart[word + 1]!, slot = first; at < end; at++, slot += stride) {
      const crossed = owners[slot ^ 1]!;
      owners[slot] = word;
      freeHooks[hookAt[at]! >> 5]! ^= 1 << hookAt[at]!;
      if (crossed === NONE) {
        letters[slot >> 1] = text[at]!;
      } else {
        crossings[crossed]!++;
        crossings[word]!++;
        this.score += crossingGain[text[at]!]!;
      }
    }
    this.score += wordPoints[word]!;
    this.slots[word] = first;
    this.moveToRank(word, this.placedCount++);
  }

  private lift(word: number): void {
    const { letters, owners, crossings, freeHooks } = this;
    const { text, textStart, hookAt, crossingGain, wordPoints } = this.index;
    const first = this.slots[word]!;
    const stride = this.stride(first);
    for (let at = textStart[word]!, end = textStart[word + 1]!, slot = first; at < end; at++, slot += stride) {
      const crossed = owners[slot ^ 1]!;
      owners[slot] = NONE;
      freeHooks[hookAt[at]! >> 5]! ^= 1 << hookAt[at]!;
      if (crossed === NONE) {
        letters[slot >> 1] = EMPTY;
      } else {
        crossings[crossed]!--;
        this.score -= crossingGain[text[at]!]!;
      }
    }
    crossings[word] = 0;
    this.score -= wordPoints[word]!;
    this.slots[word] = NONE;
    this.moveToRank(word, --this.placedCount);
  }

  private moveToRank(word: number, rank: number): void {
    const other = this.order[rank]!;
    this.order[this.rank[word]!] = other;
    this.rank[other] = this.rank[word]!;
    this.order[rank] = word;
    this.rank[word] = rank;
  }
}
