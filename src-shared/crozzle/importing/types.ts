// What goes into the importer, and what it says about its reading. Lines count from 1; sheets and columns from 0.

export const MAX_LINES = 10_000;

export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

/** Pasted or decoded text, or a workbook. */
export type Source = string | { readonly sheets: readonly Sheet[] };

/** What may divide a line into cells, each with its words for people. */
export const SEPARATORS = {
  none: 'Nothing',
  tab: 'Tabs, or cells',
  comma: 'Commas',
  semicolon: 'Semicolons',
  bar: 'Bars (|)',
  dash: 'A dash, colon or =',
  hyphen: 'The first hyphen',
  brackets: 'Brackets',
  dots: 'A row of dots',
  question: 'After a question mark',
  gap: 'Two spaces or more',
  spaces: 'Every space',
  'first-space': 'The first space',
  'last-space': 'The last space',
  'next-line': 'Clues on the next line',
} as const;

export type Separator = keyof typeof SEPARATORS;
export const SEPARATOR_NAMES = Object.keys(SEPARATORS) as Separator[];

/** The importer works out whichever of these it is not given. */
export interface Choices {
  readonly sheet: number;
  readonly separator: Separator;
  /** Whether numbers, letters and bullets before the words are dropped. */
  readonly dropMarks: boolean;
  /** With `all`, every cell is a word. */
  readonly wordColumn: number | 'all';
  readonly clueColumn: number | null;
  /** Lines to pass over, besides the titles and headings that the importer finds. */
  readonly skip: readonly number[];
  /** Lines to read, whatever they look like. */
  readonly keep: readonly number[];
}

export interface Question {
  readonly text: string;
  /** The first is the likeliest, and the reading shows it. */
  readonly answers: readonly { readonly label: string; readonly choices: Partial<Choices> }[];
}

/** A line that holds something, or several where a quoted cell runs on. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** For each cell, whether a number or a bullet was taken from its start. */
  readonly marked: readonly boolean[];
  readonly followsBlank: boolean;
}

export interface Skipped {
  readonly line: number;
  readonly text: string;
  /** A sentence that quotes the text. */
  readonly reason: string;
  /** A fault was meant as a word. An aside, such as a title, was not. */
  readonly kind: 'aside' | 'repeat' | 'fault';
}

export interface Word {
  readonly line: number;
  readonly text: string;
  readonly clue: string | null;
}
