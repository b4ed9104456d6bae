import { type Board, EMPTY, NONE, WALL } from './board';
import { debtsOf, isFlanked, staysInside } from './fit';
import type { Prices } from './prices';
import { TUNING } from './tuning';
import { ENDS_BEFORE, LEAVES_GAP, REACH } from './word-index';

const ARM = REACH + 1;
const CAPACITY = TUNING.placementsListed + 32;

/** Lists the ways to lay a free word through an anchor: a slot whose letter belongs only to a word across it. */
export class Placements {
  count = 0;
  readonly words = new Int32Array(CAPACITY);
  readonly slots = new Int32Array(CAPACITY);
  readonly debts = new Int32Array(CAPACITY);
  readonly merits = new Float64Array(CAPACITY);
  /** Roughly the cells and chunks looked at, by which a step bounds its work. */
  effort = 0;

  /** The sets of hooks that the anchor's line demands. */
  private readonly demands = new Int32Array(2 * ARM);
  private demandCount = 0;
  /** By side and length of arm: its merit, its crossings and debts together, and its debts. */
  private readonly armMerit = new Float64Array(2 * ARM);
  private readonly armCrossings = new Int32Array(2 * ARM);
  private readonly armDebts = new Int32Array(2 * ARM);
  /** By side and distance: the letters for which a debt there could be paid, as bits. */
  private readonly payable = new Int32Array(2 * ARM);
  private rotation = 0;

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
  ) {}

  /** Debts are taken on only in a row from the anchor: any other arises by laying the words in another order. */
  list(anchor: number, maxDebts: number): void {
    const { board, demands } = this;
    this.count = this.demandCount = 0;
    if (!this.isCrossable(anchor) || (!board.wordsMayTouch && isFlanked(board, anchor, board.stride(anchor ^ 1))))
      return;
    const before = this.walk(anchor, 0, maxDebts);
    if (before < 0) return;
    const after = this.walk(anchor, 1, maxDebts);
    if (after < 0 || before + after === 0) return;

    const { sets, firstChunk } = board.index;
    const letter = board.letters[anchor >> 1]!;
    const first = firstChunk[letter]!;
    const chunks = firstChunk[letter + 1]! - first;
    const effortLimit = this.effort + TUNING.effortPerAnchor;
    // A listing that is cut short must not always miss the same words.
    this.rotation = (this.rotation + 1) & 0xffff;
    let chunk = first + (chunks > 1 ? this.rotation % chunks : 0);
    for (let left = chunks; left > 0 && this.count < TUNING.placementsListed && this.effort < effortLimit; left--) {
      let hooks = board.freeHooks[chunk]!;
      for (let k = 0; k < this.demandCount; k++) hooks &= sets[demands[k]! + chunk]!;
      for (; hooks !== 0; hooks &= hooks - 1)
        this.offer(chunk * 32 + 31 - Math.clz32(hooks & -hooks), anchor, maxDebts);
      if (++chunk === first + chunks) chunk = first;
      this.effort++;
    }
    this.effort += this.count + before + after;
  }

  private isCrossable(slot: number): boolean {
    const { owners, crossings, maxCrossings } = this.board;
    return owners[slot] === NONE && owners[slot ^ 1] !== NONE && crossings[owners[slot ^ 1]!]! < maxCrossings;
  }

  /** Notes what one side of the anchor demands and offers. Returns the longest arm, which is -1 if none will do. */
  private walk(anchor: number, side: number, maxDebts: number): number {
    const { board, armMerit, armCrossings, armDebts } = this;
    const stride = side === 0 ? -board.stride(anchor) : board.stride(anchor);
    const aside = board.stride(anchor ^ 1);
    let merit = 0;
    let crossings = 0;
    let debts = 0;
    for (let distance = 1, slot = anchor + stride; distance <= REACH; distance++, slot += stride) {
      const letter = board.letters[slot >> 1]!;
      const arm = side * ARM + distance;
      if (letter === WALL) return this.demand(side, distance, ENDS_BEFORE);
      const flanked = isFlanked(board, slot, aside);
      if (flanked && !board.wordsMayTouch) return this.demand(side, distance, LEAVES_GAP) - 1;
      if (letter !== EMPTY) {
        if (!this.isCrossable(slot)) return this.demand(side, distance, LEAVES_GAP) - 1;
        this.demand(side, distance, letter);
        merit += this.prices.crossingMerit[letter]!;
        crossings++;
      } else if (isFlanked(board, slot ^ 1, aside)) {
        return this.demand(side, distance, ENDS_BEFORE);
      } else if (flanked) {
        if (++debts > maxDebts || debts < distance) return this.demand(side, distance, ENDS_BEFORE);
        this.payable[arm] = this.payableBetween(slot - aside, slot + aside);
        crossings++;
      }
      armMerit[arm] = merit;
      armCrossings[arm] = crossings;
      armDebts[arm] = debts;
    }
    return REACH;
  }

  private demand(side: number, distance: number, kind: number): number {
    this.demands[this.demandCount++] = this.board.index.setStart(side, distance, kind);
    return distance - 1;
  }

  private payableBetween(previous: number, next: number): number {
    const { owners, letters, index } = this.board;
    let payable = -1;
    if (owners[previous] !== NONE)
      payable &= this.isCrossable(previous ^ 1) ? index.followers[letters[previous >> 1]!]! : 0;
    if (owners[next] !== NONE) payable &= this.isCrossable(next ^ 1) ? index.leaders[letters[next >> 1]!]! : 0;
    return payable;
  }

  private offer(hook: number, anchor: number, maxDebts: number): void {
    const { board, armDebts, payable } = this;
    const { hookWord, hookOffset, lengths, text, textStart } = board.index;
    const word = hookWord[hook]!;
    const before = hookOffset[hook]!;
    const after = lengths[word]! - 1 - before;
    const slot = anchor - before * board.stride(anchor);
    if (before >= REACH || after >= REACH) return this.offerLong(word, anchor, before);
    if (this.armCrossings[before]! + this.armCrossings[ARM + after]! >= board.maxCrossings) return;
    const debts = armDebts[before]! + armDebts[ARM + after]!;
    if (debts > maxDebts) return;
    const at = textStart[word]! + before;
    for (let k = armDebts[before]!; k > 0; k--) if (((payable[k]! >> text[at - k]!) & 1) === 0) return;
    for (let k = armDebts[ARM + after]!; k > 0; k--) if (((payable[ARM + k]! >> text[at + k]!) & 1) === 0) return;
    const merit = this.armMerit[before]! + this.armMerit[ARM + after]! + this.prices.crossingMerit[text[at]!]!;
    this.merits[this.count] = this.prices.wordMerit[word]! + merit;
    this.add(word, slot, debts);
  }

  /** The sets say nothing of what lies beyond their reach, so such a word is tried cell by cell. */
  private offerLong(word: number, anchor: number, before: number): void {
    const { board, prices } = this;
    const length = board.index.lengths[word]!;
    const stride = board.stride(anchor);
    const first = anchor - before * stride;
    this.effort++;
    if (!staysInside(board, word, anchor, before)) return;
    this.effort += length;
    if (debtsOf(board, word, first) !== 0) return;
    let merit = prices.wordMerit[word]!;
    for (let k = 0; k < length; k++) merit += prices.crossingMerit[board.letters[(first + k * stride) >> 1]!]!;
    this.merits[this.count] = merit;
    this.add(word, first, 0);
  }

  private add(word: number, slot: number, debts: number): void {
    this.words[this.count] = word;
    this.slots[this.count] = slot;
    this.debts[this.count++] = debts;
  }
}
