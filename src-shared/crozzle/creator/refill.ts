import { type Board, EMPTY, NONE } from './board';
import type { Chooser } from './chooser';
import type { Debts } from './debts';
import { debtsOf, isFlanked, NO_FIT } from './fit';
import { Marks } from './marks';
import { TUNING } from './tuning';
import { REACH } from './word-index';

/**
 * Fills the room around the journal's changes, greedily. Each anchor nearby bids with its chosen placement.
 * The best bid is laid and its letters bid in turn; a bid that no longer fits is renewed only when it comes up.
 */
export class Refill {
  private readonly asked: Marks;
  private bids = 0;
  private readonly anchors = new Int32Array(TUNING.bids);
  private readonly words = new Int32Array(TUNING.bids);
  private readonly slots = new Int32Array(TUNING.bids);
  private readonly attempts = new Int32Array(TUNING.bids);
  private readonly merits = new Float64Array(TUNING.bids);

  constructor(
    private readonly board: Board,
    private readonly chooser: Chooser,
    private readonly debts: Debts,
  ) {
    this.asked = new Marks(board.owners.length);
  }

  /** Looks around the changes from `change` on. */
  run(change: number): void {
    const { board } = this;
    const lastChange = board.changes + TUNING.wordsPerRefill;
    this.asked.clear();
    this.bids = this.chooser.placements.effort = 0;
    while (board.changes < lastChange) {
      for (; change < board.changes; change++) this.askAround(change);
      if (this.bids === 0) return;
      this.take(this.bestBid());
    }
  }

  /** A word that crosses nothing has had its chance once the room is filled. */
  removeUncrossed(): void {
    const { board } = this;
    for (let change = 0, changes = board.changes; change < changes; change++) {
      const word = board.changedWord(change);
      if (board.journalWords[change]! >= 0) {
        if (board.slots[word] !== NONE) this.removeIfUncrossed(word);
        continue;
      }
      const first = board.journalSlots[change]!;
      const stride = board.stride(first);
      for (let slot = first, end = first + board.index.lengths[word]! * stride; slot < end; slot += stride) {
        if (board.owners[slot ^ 1] !== NONE) this.removeIfUncrossed(board.owners[slot ^ 1]!);
      }
    }
  }

  private removeIfUncrossed(word: number): void {
    if (this.board.crossings[word] === 0 && this.board.locked[word] === 0) this.board.remove(word);
  }

  private askAround(change: number): void {
    const { board } = this;
    const first = board.journalSlots[change]!;
    const length = board.index.lengths[board.changedWord(change)]!;
    const stride = board.stride(first);
    if (board.journalWords[change]! >= 0) {
      for (let k = 0; k < length; k++) this.ask((first + k * stride) ^ 1);
      return;
    }
    const aside = board.stride(first ^ 1);
    for (let k = -1; k <= length; k++) {
      const slot = first + k * stride;
      if (board.letters[slot >> 1] === EMPTY) {
        this.askNearest(slot ^ 1, aside);
        this.askNearest(slot ^ 1, -aside);
      } else this.ask(slot);
      if (k < 0 || k === length) continue;
      this.ask(slot - aside);
      this.ask(slot + aside);
    }
    for (let line = first - aside; line <= first + aside; line += aside) {
      this.askNearest(line, -stride);
      this.askNearest(line + (length - 1) * stride, stride);
    }
  }

  /** A word that comes into the room from outside must cross the first letter on its way out. */
  private askNearest(from: number, stride: number): void {
    const { board } = this;
    const aside = board.stride(from ^ 1);
    for (let k = 0, slot = from + stride; k < REACH && slot >= 0 && slot < board.owners.length; k++, slot += stride) {
      if (board.letters[slot >> 1] !== EMPTY) return this.ask(slot);
      if (isFlanked(board, slot ^ 1, aside)) return;
    }
  }

  private ask(anchor: number): void {
    const { owners } = this.board;
    if (owners[anchor] === NONE && owners[anchor ^ 1] !== NONE && this.asked.add(anchor)) this.bid(anchor, 0);
  }

  private bid(anchor: number, attempts: number): void {
    const { chooser } = this;
    if (this.bids === TUNING.bids || chooser.placements.effort > TUNING.effortPerStep) return;
    if (!chooser.choose(anchor, attempts < TUNING.debtAttempts ? TUNING.debts : 0)) return;
    const bid = this.bids++;
    this.anchors[bid] = anchor;
    this.words[bid] = chooser.word;
    this.slots[bid] = chooser.slot;
    this.merits[bid] = chooser.merit;
    this.attempts[bid] = attempts;
  }

  private bestBid(): number {
    const { merits } = this;
    let best = 0;
    for (let bid = 1; bid < this.bids; bid++) if (merits[bid]! > merits[best]!) best = bid;
    return best;
  }

  private take(bid: number): void {
    const { board } = this;
    const anchor = this.anchors[bid]!;
    const word = this.words[bid]!;
    const slot = this.slots[bid]!;
    const attempts = this.attempts[bid]!;
    this.withdraw(bid);
    const debts = board.slots[word] === NONE ? debtsOf(board, word, slot) : NO_FIT;
    if (debts === NO_FIT || debts > TUNING.debts) this.bid(anchor, attempts);
    else if (!this.debts.placeAndPay(word, slot, debts, TUNING.debts)) this.bid(anchor, attempts + 1);
  }

  private withdraw(bid: number): void {
    const last = --this.bids;
    this.anchors[bid] = this.anchors[last]!;
    this.words[bid] = this.words[last]!;
    this.slots[bid] = this.slots[last]!;
    this.merits[bid] = this.merits[last]!;
    this.attempts[bid] = this.attempts[last]!;
  }
}
