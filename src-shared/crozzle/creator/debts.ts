import { type Board, NONE } from './board';
import type { Chooser } from './chooser';
import { isLoose } from './fit';
import type { Random } from './random';
import { TUNING } from './tuning';

/** Gets rid of loose pairs: letters side by side that no word joins. */
export class Debts {
  constructor(
    private readonly board: Board,
    private readonly chooser: Chooser,
    private readonly random: Random,
  ) {}

  /** Lays a word and pays its debts with at most `spare` more words, or changes nothing. */
  placeAndPay(word: number, slot: number, debts: number, spare: number): boolean {
    const { board } = this;
    const change = board.changes;
    board.place(word, slot);
    if (debts === 0) return true;
    for (let pair = this.loosePairOf(change); pair !== NONE; pair = this.loosePairOf(change)) {
      const left = spare - (board.changes - change - 1);
      if (left > 0 && this.pay(pair, left)) continue;
      board.undoTo(change);
      return false;
    }
    return true;
  }

  /**
   * Pays for each loose pair that the journal's changes left, or removes one of its two words,
   * but never `kept` or a locked one. False if that fails.
   */
  settle(kept: number): boolean {
    const { board, random } = this;
    let rounds = TUNING.settlingRounds;
    for (let change = 0; change < board.changes; change++) {
      for (let pair = this.loosePairOf(change); pair !== NONE; pair = this.loosePairOf(change)) {
        if (rounds-- === 0) return false;
        if (random.fraction() < TUNING.payingShare && this.pay(pair, TUNING.debts)) continue;
        const one = board.owners[pair ^ 1]!;
        const other = board.owners[(pair + board.stride(pair)) ^ 1]!;
        const oneStays = one === kept || board.locked[one] === 1;
        const otherStays = other === kept || board.locked[other] === 1;
        if (oneStays && otherStays) return false;
        board.remove(otherStays || (!oneStays && random.below(2) === 0) ? one : other);
      }
    }
    return true;
  }

  private pay(pair: number, spare: number): boolean {
    const { chooser } = this;
    return chooser.choose(pair, spare - 1) && this.placeAndPay(chooser.word, chooser.slot, chooser.debts, spare - 1);
  }

  /** A word that goes leaves loose pairs along its line; one that comes makes them to its sides. */
  private loosePairOf(change: number): number {
    const { board } = this;
    const word = board.changedWord(change);
    const first = board.journalSlots[change]!;
    const removed = board.journalWords[change]! < 0;
    const stride = board.stride(first);
    const aside = board.stride(first ^ 1);
    for (let slot = first, end = first + board.index.lengths[word]! * stride; slot < end; slot += stride) {
      if (removed) {
        if (this.isOwed(slot)) return slot;
      } else if (this.isOwed(slot ^ 1)) return slot ^ 1;
      else if (this.isOwed((slot ^ 1) - aside)) return (slot ^ 1) - aside;
    }
    return NONE;
  }

  /** A pair between two locked words is no move's debt: the annealer charges for it until some word joins it. */
  private isOwed(pair: number): boolean {
    const { board } = this;
    if (!isLoose(board, pair)) return false;
    return (
      (board.locked[board.owners[pair ^ 1]!]! & board.locked[board.owners[(pair + board.stride(pair)) ^ 1]!]!) === 0
    );
  }
}
