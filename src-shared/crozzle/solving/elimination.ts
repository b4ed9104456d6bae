// Deduction as a person does it: write in a word that alone fits its letters, strike it off, and look at its crossings.
// It sees less than `Candidates`, but a word that is struck off costs nothing in the other slots.
import type { Letter } from '../judging/layout';
import type { FillIn, Group, Slot, WordSet } from './fill-in';

export class Elimination {
  readonly fillIn: FillIn;
  readonly #shown = new Set<Letter>();
  readonly #struckOff = new Map<Group, WordSet>();

  constructor(fillIn: FillIn) {
    this.fillIn = fillIn;
  }

  wordsOf({ group, places, answer }: Slot): WordSet {
    const unused = ((1n << BigInt(group.slots.length)) - 1n) & ~(this.#struckOff.get(group) ?? 0n);
    return (
      places.reduce((words, { cell, agreeing }) => (this.#shown.has(cell) ? words & agreeing : words), unused) | answer
    );
  }

  /** Shows the answer key's letters in these cells. */
  reveal(cells: readonly Letter[]): this {
    // A set's iterator also visits what is added on the way.
    const fresh = new Set(cells);
    for (const cell of fresh) {
      if (this.#shown.has(cell)) continue;
      this.#shown.add(cell);
      for (const { slot } of this.fillIn.placesAt(cell)) {
        if ((this.wordsOf(slot) & ~slot.likeAnswer) !== 0n) continue;
        this.#struckOff.set(slot.group, (this.#struckOff.get(slot.group) ?? 0n) | slot.answer);
        for (const place of slot.places) fresh.add(place.cell);
      }
    }
    return this;
  }
}
