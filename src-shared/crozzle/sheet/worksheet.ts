// What a sheet is to say, before it is laid out.
import type { Crossword } from '../crossword';

/** A crossword is solved from numbered clues, and a fill-in from the list of its words. */
export const PUZZLE_KINDS = ['crossword', 'fill-in'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export interface Worksheet {
  /** With a letter at least. */
  readonly crossword: Crossword;
  readonly kind: PuzzleKind;
  readonly instruction: string;
  readonly nameLine: boolean;
  /** Whether a crossword lists its words. A fill-in always does. */
  readonly wordBank: boolean;
  /** Leaves out the other part. Without it, pages hold the puzzle and then its key, and a picture the puzzle. */
  readonly only?: 'puzzle' | 'key' | undefined;
  /** For the preview of a grid that is about to be replaced. No time is spent on its starter letters. */
  readonly isSketch?: boolean;
}

export function defaultInstruction(kind: PuzzleKind): string {
  return kind === 'crossword'
    ? 'Read the clues, and write each answer in the grid.'
    : 'Fit every word into the grid, across or down.';
}

export function hasClues({ words }: Crossword): boolean {
  return words.some(({ clue }) => clue !== null);
}

/** Without any clue, numbers would tell nothing, and the words are best listed by length. */
export function kindFor(crossword: Crossword, wanted: PuzzleKind = 'crossword'): PuzzleKind {
  return hasClues(crossword) ? wanted : 'fill-in';
}
