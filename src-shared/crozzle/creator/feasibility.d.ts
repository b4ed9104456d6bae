import type { PlacedWord, Puzzle, Size } from '../puzzle';
export declare function isPlaceable(word: string, size: Size): boolean;
/** The words that no crozzle can hold: those of one letter, and those too long for the grid. */
export declare function unplaceableWords(puzzle: Puzzle): string[];
/** Two crossing words are a crozzle at every level, and every crozzle holds two. */
export declare function canCross(puzzle: Puzzle): boolean;
/** Two words that cross in the middle of the grid, from as early in the list as they can be found. */
export declare function findCrossing({ words, rows, columns }: Puzzle): [PlacedWord, PlacedWord] | null;
