export declare const LEVEL_NAMES: readonly ['EASY', 'MEDIUM', 'HARD', 'EXTREME', 'MAGAZINE'];
export type LevelName = (typeof LEVEL_NAMES)[number];
/** Points for each letter, A first. */
export type LetterPoints = readonly number[];
/** All that tells one level from another. The judge and the creator read nothing else. */
export interface Level {
  readonly name: LevelName;
  readonly wordPoints: number;
  /** Earned by every filled cell. */
  readonly cellPoints: LetterPoints;
  /** Earned by a cell that two words share. */
  readonly crossingPoints: LetterPoints;
  readonly maxCrossings: number;
  /** Whether words of one direction may have neighbouring cells, diagonals included. */
  readonly wordsMayTouch: boolean;
  readonly oneGroup: boolean;
}
export declare const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export declare const LEVELS: Readonly<Record<LevelName, Level>>;
