import type { PlacedWord, Puzzle } from '../puzzle';
import { candidatesOf } from '../rules/possibility';
import { DIRECTIONS } from '../rules/rules';

export interface LeftOut {
  readonly text: string;
  /** Why no crozzle at all can hold the word. Null where one may. */
  readonly never: 'one letter' | 'too long' | 'crosses no word' | 'barred by the rules' | null;
}

/** The listed words that are not placed, those that cannot fit at all first. */
export function wordsLeftOut(puzzle: Puzzle, placed: readonly PlacedWord[]): LeftOut[] {
  const used = new Set(placed.map(({ text }) => text));
  const { across, down } = candidatesOf(puzzle);
  const candidates = new Set([...across, ...down]);
  const { crossings, words } = puzzle.rules;
  const needsOneCrossing = DIRECTIONS.every((way) => crossings[way].least === 1 && words[way].most > 0);
  const whyNever = (text: string): LeftOut['never'] => {
    if (text.length < 2) return 'one letter';
    if (text.length > Math.max(puzzle.rows, puzzle.columns)) return 'too long';
    if (candidates.has(text)) return null;
    return needsOneCrossing ? 'crosses no word' : 'barred by the rules';
  };
  return puzzle.words
    .filter((text) => !used.has(text))
    .map((text) => ({ text, never: whyNever(text) }))
    .sort((a, b) => Number(a.never === null) - Number(b.never === null));
}
