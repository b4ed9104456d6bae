import type { PlacedWord, Puzzle } from '../puzzle';

export interface LeftOut {
  readonly text: string;
  /** Why no crozzle at all can hold the word. Null where one can. */
  readonly never: 'one letter' | 'too long' | 'crosses no word' | null;
}

/** The listed words that are not placed, those that cannot fit at all first. */
export function wordsLeftOut(puzzle: Puzzle, placed: readonly PlacedWord[]): LeftOut[] {
  const used = new Set(placed.map(({ text }) => text));
  const canBeCrossed = crossingTest(puzzle);
  const whyNever = (text: string): LeftOut['never'] => {
    if (text.length < 2) return 'one letter';
    if (text.length > Math.max(puzzle.rows, puzzle.columns)) return 'too long';
    return canBeCrossed(text) ? null : 'crosses no word';
  };
  return puzzle.words
    .filter((text) => !used.has(text))
    .map((text) => ({ text, never: whyNever(text) }))
    .sort((a, b) => Number(a.never === null) - Number(b.never === null));
}

/** Two crossing words are a crozzle at every level, so a word that can be crossed can be placed. */
function crossingTest({ words, rows, columns }: Puzzle): (text: string) => boolean {
  const [across, down] = [wordsByLetter(words, columns), wordsByLetter(words, rows)];
  const meets = (text: string, others: Map<string, string[]>): boolean =>
    Array.from(text).some((letter) => others.get(letter)?.some((other) => other !== text));
  return (text) => (text.length <= columns && meets(text, down)) || (text.length <= rows && meets(text, across));
}

function wordsByLetter(words: readonly string[], longest: number): Map<string, string[]> {
  const byLetter = new Map<string, string[]>();
  for (const word of words.filter(({ length }) => length > 1 && length <= longest)) {
    for (const letter of new Set(word)) {
      const holders = byLetter.get(letter) ?? [];
      holders.push(word);
      byLetter.set(letter, holders);
    }
  }
  return byLetter;
}
