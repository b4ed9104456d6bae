import type { LevelName } from '../levels';
import type { Place } from '../problem';
import type { ProblemList } from '../problem-list';
import type { Field, Table } from './csv';
/** A valid value is given even where others are not. */
export interface Header {
  readonly rows: number | null;
  readonly columns: number | null;
  readonly level: LevelName | null;
}
/** The cells of a table, by their part in the list. */
export interface Sections {
  readonly title: Field | undefined;
  readonly header: readonly Field[];
  readonly words: readonly Field[];
}
export declare const MAX_SIDE = 400;
export declare function wholeNumberIn(field: Field | undefined): number | null;
export declare function placeOf(field: Field | undefined): Place;
export declare function findSections({ fields, opening }: Table): Sections;
/** Where reading was `cutShort`, the cells that it never reached are not called missing. */
export declare function readHeader(fields: readonly Field[], cutShort: boolean, problems: ProblemList): Header;
