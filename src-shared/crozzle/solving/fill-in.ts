// A fill-in puzzle as a constraint problem: each slot takes one word of its length, each word is used once,
// and slots agree where they cross.
import type { Letter, Run } from '../judging/layout';

/** A bit for each word of one length. */
export type WordSet = bigint;

/** The slots of one length, which share the words of that length. */
export interface Group {
  readonly slots: Slot[];
  /** For each place in a word, the words that have each letter there. */
  readonly wordsWith: readonly Map<string, WordSet>[];
}

export interface Slot {
  readonly index: number;
  readonly group: Group;
  /** The word that the answer key has here. */
  readonly answer: WordSet;
  /** That word and any copies of it, which an invalid crozzle may hold. */
  readonly likeAnswer: WordSet;
  readonly places: Place[];
}

/** A cell, as one of its slots sees it. */
export interface Place {
  readonly cell: Letter;
  readonly slot: Slot;
  readonly wordsWith: ReadonlyMap<string, WordSet>;
  /** The words that agree with the answer key here. */
  readonly agreeing: WordSet;
}

export interface FillIn {
  readonly slots: readonly Slot[];
  /** One for a plain cell, and two for a crossing. */
  placesAt(cell: Letter): readonly Place[];
}

export function fillInOf(runs: readonly Run[]): FillIn {
  const places = new Map<Letter, Place[]>();
  const slots: Slot[] = [];
  for (const length of new Set(runs.map(({ letters }) => letters.length))) {
    const alike = runs.filter(({ letters }) => letters.length === length);
    const group: Group = { slots: [], wordsWith: indexWords(alike, length) };
    alike.forEach(({ letters }, number) => {
      const agreeing = letters.map(({ text }, at) => group.wordsWith[at]?.get(text) ?? 0n);
      const likeAnswer = agreeing.reduce((all, words) => all & words);
      const slot: Slot = { index: slots.length, group, answer: 1n << BigInt(number), likeAnswer, places: [] };
      letters.forEach((cell, at) => {
        const place = { cell, slot, wordsWith: group.wordsWith[at] ?? new Map(), agreeing: agreeing[at] ?? 0n };
        slot.places.push(place);
        places.set(cell, [...(places.get(cell) ?? []), place]);
      });
      group.slots.push(slot);
      slots.push(slot);
    });
  }
  return { slots, placesAt: (cell) => places.get(cell) ?? [] };
}

function indexWords(runs: readonly Run[], length: number): Map<string, WordSet>[] {
  return Array.from({ length }, (_, at) => {
    const wordsWith = new Map<string, WordSet>();
    runs.forEach(({ word }, number) => {
      const letter = word.text.charAt(at);
      wordsWith.set(letter, (wordsWith.get(letter) ?? 0n) | (1n << BigInt(number)));
    });
    return wordsWith;
  });
}

export function hasSeveral(words: WordSet): boolean {
  return (words & (words - 1n)) !== 0n;
}

export function countOf(words: WordSet): number {
  return words.toString(2).replaceAll('0', '').length;
}
