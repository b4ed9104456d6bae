export declare const LINE_END: RegExp;
/** A decoder drops one mark, but a file that was saved twice over can have more. */
export declare function withoutByteOrderMark(text: string): string;
/** One line at a time, as a file can hold millions. A final line end starts no new line. */
export declare function linesOf(text: string): Generator<string, void>;
