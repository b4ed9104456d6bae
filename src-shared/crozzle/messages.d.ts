import type { Level } from './levels';
import type { PlacedWord, Size } from './puzzle';
export declare const listMessages: {
  unclosedQuote: () => string;
  textAfterQuote: () => string;
  badEncoding: (text: string) => string;
  titleSkipped: (text: string) => string;
  missingNumber: (name: string) => string;
  notANumber: (name: string, text: string) => string;
  outOfRange: (name: string, text: string, least: number, most: number) => string;
  missingLevel: () => string;
  unknownLevel: (text: string) => string;
  levelNotStrict: () => string;
  countMismatch: (promised: string, found: number) => string;
  badWord: (text: string) => string;
  duplicateWord: (text: string, first: string, line: number, cell: number) => string;
  respelled: (text: string, word: string) => string;
};
export declare const gridMessages: {
  badCharacter: (character: string) => string;
  badEncoding: () => string;
  spreadsheet: () => string;
  blankMarker: (character: string) => string;
  respelled: (text: string, word: string) => string;
  tooFewRows: (found: number, rows: number) => string;
  shortRows: (count: number, columns: number) => string;
  outsideGrid: (letter: string, { rows, columns }: Size, fitsSwapped: boolean) => string;
};
export declare const crozzleMessages: {
  emptyGrid: () => string;
  strayLetter: (letter: string) => string;
  unknownWord: (word: PlacedWord) => string;
  backwardsWord: (word: PlacedWord, listed: string) => string;
  repeatedWord: (word: PlacedWord, first: PlacedWord) => string;
  uncrossedWord: (word: PlacedWord) => string;
  tooManyCrossings: (word: PlacedWord, crossings: number, level: Level) => string;
  wordsTouch: (word: PlacedWord, other: PlacedWord, level: Level) => string;
  disconnected: (word: PlacedWord, groups: number, level: Level) => string;
};
