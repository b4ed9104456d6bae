import { type Board, EMPTY, NONE, WALL } from './board';
import { Marks } from './marks';
import type { Prices } from './prices';

/** Finds the words that must go before a word can lie at a slot. Parallel neighbours are left as debts. */
export class Conflicts {
  count = 0;
  readonly words: Int32Array;
  /** Of the word among those that stay. */
  merit = NaN;
  debts = 0;
  private readonly found: Marks;

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
  ) {
    this.words = new Int32Array(board.index.count);
    this.found = new Marks(board.index.count);
  }

  /** The word must lie within the grid. False if a locked word is in the way. */
  find(word: number, first: number): boolean {
    const { board } = this;
    const stride = board.stride(first);
    const end = first + board.index.lengths[word]! * stride;
    this.found.clear();
    this.count = this.debts = 0;
    if (board.slots[word] !== NONE) this.add(word);
    this.addCell(first - stride);
    this.addCell(end);
    this.addParallel(first - stride, end);
    this.addCrossing(word, first, end);
    for (let k = 0; k < this.count; k++) if (board.locked[this.words[k]!] === 1) return false;
    return true;
  }

  private addParallel(from: number, to: number): void {
    const { board } = this;
    const stride = board.stride(from);
    const aside = board.stride(from ^ 1);
    for (let slot = from; slot <= to; slot += stride) {
      this.add(board.owners[slot]!);
      if (board.wordsMayTouch || board.letters[slot >> 1] === WALL) continue;
      this.add(board.owners[slot - aside]!);
      this.add(board.owners[slot + aside]!);
    }
  }

  private addCrossing(word: number, first: number, end: number): void {
    const { board, prices } = this;
    const { owners, letters, maxCrossings } = board;
    const stride = board.stride(first);
    const aside = board.stride(first ^ 1);
    let merit = prices.wordMerit[word]!;
    let crossings = 0;
    for (let slot = first, at = board.index.textStart[word]!; slot < end; slot += stride, at++) {
      const crossed = owners[slot ^ 1]!;
      const letter = letters[slot >> 1]!;
      if (crossed === NONE) {
        this.add(owners[(slot ^ 1) - aside]!);
        this.add(owners[(slot ^ 1) + aside]!);
        if (letter === EMPTY && (this.stays(owners[slot - aside]!) || this.stays(owners[slot + aside]!))) this.debts++;
      } else if (
        letter === board.index.text[at] &&
        this.stays(crossed) &&
        crossings < maxCrossings &&
        (owners[slot] !== NONE || board.crossings[crossed]! < maxCrossings)
      ) {
        crossings++;
        merit += prices.crossingMerit[letter]!;
      } else this.add(crossed);
    }
    this.merit = merit;
  }

  private stays(word: number): boolean {
    return word !== NONE && !this.found.has(word);
  }

  private addCell(slot: number): void {
    this.add(this.board.owners[slot]!);
    this.add(this.board.owners[slot ^ 1]!);
  }

  private add(word: number): void {
    if (word !== NONE && this.found.add(word)) this.words[this.count++] = word;
  }
}
