/** A trimmed cell of a word list, at its line and its place in that line, from 1. */
export interface Field {
  readonly text: string;
  readonly row: number;
  readonly column: number;
}
export interface BadQuote {
  readonly closed: boolean;
  readonly row: number;
  readonly column: number;
}
export interface Table {
  /** The cells that are not empty. */
  readonly fields: readonly Field[];
  /** The first four cells, empty or not, from the first line that holds anything. */
  readonly opening: readonly Field[];
  /** Where reading stopped early. */
  readonly badQuote: BadQuote | null;
}
export declare const HEADER_LENGTH = 4;
export declare function readTable(file: string): Table;
