export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Points for each letter, A first. */
export type LetterPoints = readonly number[];

/** What a crozzle earns. Points are whole numbers, and none is negative. */
export interface Scoring {
  readonly wordPoints: number;
  /** Earned by every filled cell. */
  readonly cellPoints: LetterPoints;
  /** Earned by a cell that two words share. */
  readonly crossingPoints: LetterPoints;
}

/** What a crozzle must obey, beyond the rules that all share. */
export interface Limits {
  /** Of one word: at least 1, and Infinity where there is no limit. */
  readonly maxCrossings: number;
  /** Whether words of one direction may have neighbouring cells, diagonals included. */
  readonly wordsMayTouch: boolean;
  readonly oneGroup: boolean;
}

/** All that tells one contest from another. It is plain data that threads copy, so compare it by its contents. */
export interface Rules extends Scoring, Limits {
  /** What messages call these rules. Nothing is decided by it. */
  readonly name: string;
}

export function pointsOfLetter(letter: string, points: LetterPoints): number {
  return points[letter.charCodeAt(0) - ALPHABET.charCodeAt(0)] ?? 0;
}

/** The letters that have each value, from the lowest value up. */
export function lettersByValue(points: LetterPoints): [value: number, letters: string][] {
  return [...new Set(points)]
    .sort((a, b) => a - b)
    .map((value) => [value, ALPHABET.replace(/./g, (letter, at: number) => (points[at] === value ? letter : ''))]);
}
