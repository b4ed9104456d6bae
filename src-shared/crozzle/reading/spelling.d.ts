/** What a decoder leaves where bytes are not Unicode. */
export declare const UNREADABLE = '\uFFFD';
export declare function isPlain(text: string): boolean;
/** The word as a crossword spells it, in A to Z, or null if it has no such spelling. */
export declare function respell(text: string): string | null;
