import { type Board, NONE } from './board';
import { Chooser } from './chooser';
import { Conflicts } from './conflicts';
import { Debts } from './debts';
import { isInside, staysInside } from './fit';
import type { Groups } from './groups';
import type { Prices } from './prices';
import type { Random } from './random';
import { Refill } from './refill';
import { TUNING } from './tuning';

/** Each move disturbs the board and mends it. One that returns false must be undone. */
export class Moves {
  private readonly chooser: Chooser;
  private readonly conflicts: Conflicts;
  private readonly debts: Debts;
  private readonly refill: Refill;
  /** A move that leaves fewer words than this is given up before the costly refill. */
  private fewestWords = 0;

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
    private readonly groups: Groups,
    private readonly random: Random,
    private readonly maySplit: boolean,
  ) {
    this.chooser = new Chooser(board, prices, random);
    this.conflicts = new Conflicts(board, prices);
    this.debts = new Debts(board, this.chooser, random);
    this.refill = new Refill(board, this.chooser, this.debts);
  }

  /** Tells the moves that the journal's changes will stay. */
  accept(): void {
    const { board } = this;
    for (let change = 0; change < board.changes; change++) {
      const word = board.changedWord(change);
      this.chooser.homes[word] = board.slots[word]!;
    }
  }

  makeAny(): boolean {
    this.fewestWords = this.board.placedCount - TUNING.wordsLost;
    let draw = this.random.fraction();
    if (this.board.placedCount === 0 || (draw -= TUNING.dropShare) < 0)
      return this.maySplit ? this.drop() : this.startAfresh();
    if ((draw -= TUNING.shiftShare) < 0) return this.shift();
    if ((draw -= TUNING.rectangleShare) < 0) return this.clearRectangle();
    return draw < TUNING.chainShare ? this.clearChain() : this.hang();
  }

  /** Removes a whole group that holds no locked word; the largest only where others are locked. */
  shedGroup(hasLocks: boolean): boolean {
    const { board, groups } = this;
    const size = groups.collect(this.anyPlacedWord());
    if (!hasLocks && size * 2 > board.placedCount) return false;
    for (let k = 0; k < size; k++) if (board.locked[groups.reached[k]!] === 1) return false;
    for (let k = 0; k < size; k++) board.remove(groups.reached[k]!);
    this.fewestWords = 0;
    return this.mend(NONE, 0);
  }

  /** Forces in the best of a few words through one letter. */
  private hang(): boolean {
    const { board, random, conflicts } = this;
    const { firstChunk, hookCount, hookWord, hookOffset } = board.index;
    const anchor = this.anySlotOf(this.anyPlacedWord()) ^ 1;
    const letter = board.letters[anchor >> 1]!;
    let bestHook = NONE;
    let bestMerit = -Infinity;
    for (let tries = TUNING.hangTries; tries > 0; tries--) {
      const hook = firstChunk[letter]! * 32 + random.below(hookCount[letter]!);
      const word = hookWord[hook]!;
      const offset = hookOffset[hook]!;
      const slot = anchor - offset * board.stride(anchor);
      if (slot === board.slots[word] || word === board.owners[anchor ^ 1]) continue;
      if (!staysInside(board, word, anchor, offset) || !conflicts.find(word, slot)) continue;
      const charges = TUNING.conflictCharge * conflicts.count + TUNING.neighbourCharge * conflicts.debts;
      const merit = conflicts.merit - this.prices.unit * charges;
      if (merit <= bestMerit) continue;
      bestHook = hook;
      bestMerit = merit;
    }
    return bestHook !== NONE && this.force(hookWord[bestHook]!, anchor - hookOffset[bestHook]! * board.stride(anchor));
  }

  /** Forces in a word anywhere, a free one if there is any. This is how new groups begin. */
  private drop(): boolean {
    const { board, random } = this;
    const from = board.placedCount < board.index.count ? board.placedCount : 0;
    const word = board.order[from + random.below(board.index.count - from)]!;
    const direction = random.below(2);
    const last = board.index.lengths[word]! - 1;
    const rows = board.rows - direction * last;
    const columns = board.columns - (1 - direction) * last;
    if (rows <= 0 || columns <= 0) return false;
    return this.force(word, board.cellAt(random.below(rows), random.below(columns)) * 2 + direction);
  }

  /** A single group may have begun among the few words that cross no others. */
  private startAfresh(): boolean {
    const { board } = this;
    if (board.placedCount > TUNING.wordsPerRefill) return false;
    for (let rank = board.placedCount - 1; rank >= 0; rank--) this.eject(board.order[rank]!);
    this.fewestWords = 0;
    return this.drop();
  }

  private force(word: number, slot: number): boolean {
    const { board, conflicts } = this;
    if (!conflicts.find(word, slot) || conflicts.count > TUNING.wordsLost + 1) return false;
    for (let k = 0; k < conflicts.count; k++) board.remove(conflicts.words[k]!);
    board.place(word, slot);
    return this.mend(word, 0);
  }

  private clearRectangle(): boolean {
    const { board, random } = this;
    const centre = this.anySlotOf(this.anyPlacedWord()) >> 1;
    const height = 1 + random.below(TUNING.rectangleSide);
    const width = 1 + random.below(TUNING.rectangleSide);
    const top = board.rowOf(centre) - random.below(height);
    const left = board.columnOf(centre) - random.below(width);
    for (let row = Math.max(0, top); row < Math.min(board.rows, top + height); row++) {
      const end = board.cellAt(row, Math.min(board.columns, left + width)) * 2;
      for (let slot = board.cellAt(row, Math.max(0, left)) * 2; slot < end; slot++) this.eject(board.owners[slot]!);
    }
    return this.mend(NONE, 0);
  }

  /** Removes a word, then one that crossed it, and so on. */
  private clearChain(): boolean {
    const { board, random } = this;
    let word = this.anyPlacedWord();
    for (let left = 1 + random.below(TUNING.chainLength); left > 0 && word !== NONE; left--) {
      const next = this.anyCrossing(word);
      this.eject(word);
      word = next;
    }
    return board.changes > 0 && this.mend(NONE, 0);
  }

  /** Moves everything by one cell, which trades the words at one edge for room at the other. */
  private shift(): boolean {
    const { board, random } = this;
    if (board.placedCount > TUNING.shiftedWords) return false;
    const sign = random.below(2) * 2 - 1;
    const down = random.below(2) * sign;
    const right = down === 0 ? sign : 0;
    while (board.placedCount > 0) {
      if (board.locked[board.order[0]!] === 1) return false;
      board.remove(board.order[0]!);
    }
    const lifted = board.changes;
    for (let change = 0; change < lifted; change++) {
      const word = board.changedWord(change);
      const slot = board.journalSlots[change]!;
      const row = board.rowOf(slot >> 1) + down;
      const column = board.columnOf(slot >> 1) + right;
      if (isInside(board, word, row, column, slot & 1)) board.place(word, board.cellAt(row, column) * 2 + (slot & 1));
    }
    return this.mend(NONE, lifted);
  }

  private mend(kept: number, firstChange: number): boolean {
    if (!this.debts.settle(kept) || this.board.placedCount < this.fewestWords) return false;
    this.refill.run(firstChange);
    this.refill.removeUncrossed();
    return true;
  }

  private eject(word: number): void {
    if (word !== NONE && this.board.locked[word] === 0) this.board.remove(word);
  }

  private anyPlacedWord(): number {
    return this.board.order[this.random.below(this.board.placedCount)]!;
  }

  private anySlotOf(word: number): number {
    const first = this.board.slots[word]!;
    return first + this.random.below(this.board.index.lengths[word]!) * this.board.stride(first);
  }

  private anyCrossing(word: number): number {
    const { board } = this;
    if (board.crossings[word] === 0) return NONE;
    const stride = board.stride(board.slots[word]!);
    let skip = this.random.below(board.crossings[word]!);
    let slot = board.slots[word]! ^ 1;
    while (board.owners[slot] === NONE || skip-- > 0) slot += stride;
    return board.owners[slot]!;
  }
}
