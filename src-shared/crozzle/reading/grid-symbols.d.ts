/** What a character of a grid file means. */
export interface GridSymbol {
  readonly kind: 'blank' | 'marker' | 'letter' | 'accented' | 'unreadable' | 'bad';
  /** One UTF-16 unit. A bad character is kept where it fits, so that the user sees it. */
  readonly cell: string;
}
export declare const BLANK_MARKERS = '._#\u00A0\u2007\u202F';
/** Joins letters to their accents, so that a character is a cell. */
export declare function composed(text: string): string;
type Visitor = (symbol: GridSymbol, row: number, column: number, code: number) => void;
/** Visits every cell of a file in reading order, and returns the number of rows. It may run over four million. */
export declare function forEachSymbol(text: string, visit: Visitor): number;
export {};
