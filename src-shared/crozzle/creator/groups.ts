import { type Board, NONE } from './board';
import { Marks } from './marks';

/**
 * Counts groups of crossing words. Floods spread from several words at once and merge where they meet.
 * Once only one still spreads the count is known, so the largest group is seldom walked.
 */
export class Groups {
  /** The words reached, in order. */
  readonly reached: Int32Array;
  private reachedCount = 0;
  private readonly seen: Marks;
  private readonly moved: Marks;
  /** A union-find forest, and for each root how many words of its flood are still to spread. */
  private readonly parents: Int32Array;
  private readonly waiting: Int32Array;
  private floods = 0;

  constructor(private readonly board: Board) {
    const { count } = board.index;
    this.reached = new Int32Array(count);
    this.seen = new Marks(count);
    this.moved = new Marks(count);
    this.parents = new Int32Array(count);
    this.waiting = new Int32Array(count);
  }

  countAll(): number {
    this.reset();
    for (let k = 0; k < this.board.placedCount; k++) this.start(this.board.order[k]!);
    return this.flood();
  }

  /** For a board that was one group before the journal's changes: each group now has a word at one of them. */
  countAfterChanges(): number {
    const { board } = this;
    this.reset();
    this.moved.clear();
    for (let change = 0; change < board.changes; change++) {
      const word = board.changedWord(change);
      const first = board.journalSlots[change]!;
      const stride = board.stride(first);
      this.moved.add(word);
      if (board.slots[word] !== NONE) this.start(word);
      for (let slot = first, end = first + board.index.lengths[word]! * stride; slot < end; slot += stride) {
        this.start(board.owners[slot ^ 1]!);
      }
    }
    for (let k = 0; k < this.reachedCount; k++) if (!this.moved.has(this.reached[k]!)) return this.flood();
    // The changes may all lie apart from the old group.
    return this.countAll();
  }

  /** Puts the word's group into `reached`, and returns its size. */
  collect(word: number): number {
    this.reset();
    this.start(word);
    for (let next = 0; next < this.reachedCount; next++) this.spread(this.reached[next]!);
    return this.reachedCount;
  }

  private reset(): void {
    this.seen.clear();
    this.reachedCount = this.floods = 0;
  }

  private start(word: number): void {
    if (word === NONE || !this.seen.add(word)) return;
    this.reached[this.reachedCount++] = this.parents[word] = word;
    this.waiting[word] = 1;
    this.floods++;
  }

  private flood(): number {
    let spent = 0;
    for (let next = 0; this.floods - spent > 1; next++) if (this.spread(this.reached[next]!) === 0) spent++;
    return this.floods;
  }

  /** Returns how many words of this flood are still to spread. */
  private spread(word: number): number {
    const { board, parents, waiting } = this;
    const root = this.rootOf(word);
    const first = board.slots[word]!;
    const stride = board.stride(first);
    for (let slot = first, end = first + board.index.lengths[word]! * stride; slot < end; slot += stride) {
      const crossed = board.owners[slot ^ 1]!;
      if (crossed === NONE) continue;
      this.start(crossed);
      const other = this.rootOf(crossed);
      if (other === root) continue;
      parents[other] = root;
      waiting[root]! += waiting[other]!;
      this.floods--;
    }
    return --waiting[root]!;
  }

  private rootOf(word: number): number {
    const { parents } = this;
    while (parents[word] !== word) word = parents[word] = parents[parents[word]!]!;
    return word;
  }
}
