export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function turned(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** Points for each letter, A first. */
export type LetterPoints = readonly number[];

/** Both ends are allowed. `most` is Infinity where there is no limit. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

export type RangeByDirection = Readonly<Record<Direction, Range>>;

/** What a crozzle earns. Points are whole numbers, and none is negative. */
export interface Scoring {
  /** Earned each time that a word stands. With 'own', the puzzle gives each word its points. */
  readonly wordPoints: number | 'own';
  /** Earned by a filled cell that is no crossing. */
  readonly plainPoints: LetterPoints;
  /** Earned by a cell that two words share, in place of its plain points. */
  readonly crossingPoints: LetterPoints;
}

/** What a crozzle must obey, beyond the rules that all share. */
export interface Limits {
  /** Of each word. */
  readonly crossings: RangeByDirection;
  readonly words: RangeByDirection;
  /** Of words joined by crossings. A word that crosses none is a group. */
  readonly groups: Range;
  /** How often a word stands, if it stands twice or more. Once is always allowed. */
  readonly repeats: Range;
  readonly rows: Range;
  readonly columns: Range;
  /** Whether words of one direction may have neighbouring cells, diagonals included. */
  readonly wordsMayTouch: boolean;
}

/** All that tells one contest from another. It is plain data that threads copy, so compare it by its contents. */
export interface Rules extends Scoring, Limits {
  /** What messages call these rules. Nothing is decided by it. */
  readonly name: string | null;
}

export function range(least: number, most = Infinity): Range {
  return { least, most };
}

export function bothWays(each: Range): RangeByDirection {
  return { across: each, down: each };
}

export function isWithin(count: number, { least, most }: Range): boolean {
  return count >= least && count <= most;
}

export function mostStandings({ repeats }: Limits): number {
  return Math.max(1, repeats.most);
}

/** What every word earns, whichever it is. */
export function sharedWordPoints({ wordPoints }: Scoring): number {
  return wordPoints === 'own' ? 0 : wordPoints;
}

/** Whether a letter earns the same whether or not it is crossed. */
export function scoresCellsAlike({ plainPoints, crossingPoints }: Scoring): boolean {
  return plainPoints.every((points, at) => points === crossingPoints[at]);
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
