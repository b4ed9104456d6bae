export type FileKind = 'wordlist' | 'grid';
/** Tells a file by its content, however faulty. Where it could be either or neither, it is unknown. */
export declare function kindOfText(file: string): FileKind | 'unknown';
/** Why a text is not read at all, or null. A grid is limited by its bytes alone. */
export declare function refusalOf(text: string, kind: FileKind): string | null;
