// The words that each slot may still take, and what can be deduced about them without guessing.
import type { Letter } from '../judging/layout';
import type { Effort } from './effort';
import { hasSeveral, type FillIn, type Group, type Place, type Slot, type WordSet } from './fill-in';

export class Candidates {
  readonly fillIn: FillIn;
  readonly effort: Effort;
  readonly #words: WordSet[];
  /** Slots that have lost words, and their groups, whose consequences are still to be drawn. */
  readonly #changed = new Set<Slot>();
  readonly #changedGroups = new Set<Group>();
  #isPossible = true;

  private constructor(fillIn: FillIn, effort: Effort, words: WordSet[]) {
    this.fillIn = fillIn;
    this.effort = effort;
    this.#words = words;
  }

  /** All that follows from the empty grid. */
  static of(fillIn: FillIn, effort: Effort): Candidates {
    const everyWord = fillIn.slots.map(({ group }) => (1n << BigInt(group.slots.length)) - 1n);
    const candidates = new Candidates(fillIn, effort, everyWord);
    for (const slot of fillIn.slots) candidates.#changed.add(slot);
    candidates.#propagate();
    return candidates;
  }

  copy(effort: Effort = this.effort): Candidates {
    return new Candidates(this.fillIn, effort, [...this.#words]);
  }

  wordsOf(slot: Slot): WordSet {
    return this.#words[slot.index] ?? 0n;
  }

  /** The words by which a solution could differ from the answer key here. */
  wrongWordsOf(slot: Slot): WordSet {
    return this.wordsOf(slot) & ~slot.likeAnswer;
  }

  /** Shows the answer key's letters in these cells. */
  reveal(cells: readonly Letter[]): this {
    for (const cell of cells) for (const { slot, agreeing } of this.fillIn.placesAt(cell)) this.#narrow(slot, agreeing);
    this.#propagate();
    return this;
  }

  /** Allows the slot only these words. False where that leaves no solution. */
  suppose(slot: Slot, words: WordSet): boolean {
    this.#narrow(slot, words);
    return this.#propagate();
  }

  #narrow(slot: Slot, allowed: WordSet): void {
    const before = this.wordsOf(slot);
    const after = before & allowed;
    if (after === before) return;
    this.#words[slot.index] = after;
    this.#isPossible &&= after !== 0n;
    this.#changed.add(slot);
    this.#changedGroups.add(slot.group);
  }

  #propagate(): boolean {
    // A set's iterator also visits what is added on the way.
    while (this.#isPossible && this.#changed.size > 0) {
      for (const slot of this.#changed) {
        if (!this.#isPossible) break;
        this.#changed.delete(slot);
        for (const place of slot.places) this.#matchCrossing(place);
      }
      const groups = [...this.#changedGroups];
      this.#changedGroups.clear();
      for (const group of groups) this.#useEachWordOnce(group);
    }
    return this.#isPossible;
  }

  /** Arc consistency: a crossing word needs a letter that some word of this slot has there. */
  #matchCrossing(place: Place): void {
    const crossing = this.fillIn.placesAt(place.cell).find((other) => other !== place);
    if (!crossing) return;
    this.effort.spend(place.wordsWith.size);
    const own = this.wordsOf(place.slot);
    let allowed = 0n;
    for (const [letter, words] of place.wordsWith) {
      if ((own & words) !== 0n) allowed |= crossing.wordsWith.get(letter) ?? 0n;
    }
    this.#narrow(crossing.slot, allowed);
  }

  /** Naked and hidden singles: a slot's only word goes nowhere else, and a word with only one slot goes there. */
  #useEachWordOnce({ slots }: Group): void {
    this.effort.spend(4 * slots.length);
    let [taken, once, twice] = [0n, 0n, 0n];
    for (const slot of slots) {
      const words = this.wordsOf(slot);
      twice |= once & words;
      once |= words;
      if (hasSeveral(words)) continue;
      this.#isPossible &&= (taken & words) === 0n;
      taken |= words;
    }
    this.#isPossible &&= once === (1n << BigInt(slots.length)) - 1n;
    for (const slot of slots.filter((each) => hasSeveral(this.wordsOf(each)))) {
      const onlyHere = this.wordsOf(slot) & ~twice;
      this.#isPossible &&= !hasSeveral(onlyHere);
      this.#narrow(slot, onlyHere === 0n ? ~taken : onlyHere);
    }
  }
}
