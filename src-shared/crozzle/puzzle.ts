import type { Direction, Rules } from './rules/rules';

export type { Direction };

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A word list without errors: all that the judge and the creator need to know. */
export interface Puzzle extends Size {
  readonly rules: Rules;
  /** Distinct, and as the grid spells them: in A to Z for a contest. */
  readonly words: readonly string[];
  /** By word, for rules that give each its own points. A word that is missing earns none. */
  readonly ownPoints?: Readonly<Record<string, number>> | undefined;
}

/** What a word earns each time that it stands, besides its letters. */
export function pointsOfWord(word: string, { rules, ownPoints }: Pick<Puzzle, 'rules' | 'ownPoints'>): number {
  return rules.wordPoints === 'own' ? (ownPoints?.[word] ?? 0) : rules.wordPoints;
}

/** A string a row and a UTF-16 unit a cell. Letters are upper case; beyond a row's end all is blank. */
export type Cells = readonly string[];

export const BLANK = ' ';

/** Counted from 0. Only what people read counts from 1. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A run of letters in a grid, at its first cell. */
export interface PlacedWord extends Cell {
  readonly text: string;
  readonly direction: Direction;
}
