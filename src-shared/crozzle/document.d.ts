import { type Report } from './check';
/** What is open in the Crozzle form. Texts are kept as read, so that problems keep their places. */
export interface CrozzleDocument {
  readonly listText: string | null;
  readonly gridText: string | null;
}
export type Edit =
  | {
      readonly kind: 'list';
      readonly text: string;
    }
  | {
      readonly kind: 'grid';
      readonly text: string;
    };
export declare const EMPTY_DOCUMENT: CrozzleDocument;
export declare function apply(document: CrozzleDocument, edit: Edit): CrozzleDocument;
export declare function checkDocument({ listText, gridText }: CrozzleDocument, strict: boolean): Report;
/** The standard form, unless the file has a fault or content that rewriting would lose. */
export declare function textToSave(document: CrozzleDocument): string;
