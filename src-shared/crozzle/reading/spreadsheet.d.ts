/** Whether every row has tabs, commas or semicolons between cells of one character at most. */
export declare function isSpreadsheetGrid(text: string): boolean;
/** The grid that was meant, as plain text of at most `limit` rows and columns. */
export declare function withoutSeparators(text: string, limit: number): string;
