export declare function codePointInHex(character: string): string;
export declare function escapeControls(text: string): string;
/** A user's text, made safe and short enough for a message. */
export declare function excerpt(text: string): string;
export declare function quote(text: string): string;
/** "1 row", "2 rows". */
export declare function plural(count: number, noun: string): string;
