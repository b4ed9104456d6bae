// A crozzle has four parts. The formats differ in which of their files holds which.
import type { Alphabet } from '../alphabet';
import type { Findings, Problem, Stage } from '../problem';
import type { Cells, PlacedWord, Size } from '../puzzle';
import type { Range, Rules } from '../rules/rules';

/** The files of a set, named as the stages of their problems. */
export const FILE_KINDS = ['wordlist', 'rules', 'grid'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export interface Texts extends Readonly<Record<FileKind, string | null>> {
  /**
   * Given where `grid` is someone's entry, of which only the letters and locks count. This crozzle file, which may be
   * empty, then gives the words, the size and the rules in its place.
   */
  readonly terms?: string | undefined;
}

/** The largest grid of any format. */
export const MAX_SIZE: Size = { rows: 400, columns: 800 };
/** The most rows, and columns, that are kept for display. */
export const MAX_DISPLAYED = 1000;
export const MAX_WORDS = 10_000;

export interface ListEntry {
  /** As it was typed. */
  readonly text: string;
  /** Its cells, where they are not the text's spelling in A to Z. */
  readonly answer?: string | undefined;
  readonly clue?: string | undefined;
  readonly points?: number | undefined;
}

export interface ListPart extends Findings {
  /** The file that holds it. */
  readonly stage: Stage;
  /** The good words: distinct, as the grid spells them, in the file's order. */
  readonly words: readonly string[];
  /** One for each of `words`. */
  readonly entries: readonly ListEntry[];
  /** With the faulty and the repeated ones, for whoever is to put them right. */
  readonly allEntries?: readonly ListEntry[];
}

/** A valid side is given even where the other is not. */
export interface SizePart extends Findings {
  readonly rows: number | null;
  readonly columns: number | null;
}

export interface RulesPart extends Findings {
  /** Null where an error leaves them unknown. */
  readonly rules: Rules | null;
  readonly name: string | null;
  /** How many words the list may have. */
  readonly listLength?: Range | undefined;
  /** What strict checking alone objects to. It then knows no rules. */
  readonly objection?: Findings | undefined;
}

export interface GridPart {
  readonly cells: Cells;
  /** A to Z, unless it is given. */
  readonly alphabet?: Alphabet;
  /** The file's own problems. Some show only against the size and the list, which are null where unknown. */
  check(size: Size | null, words: readonly string[] | null): Findings;
  /** Broken rules that the cells do not show. */
  readonly breaches?: Findings;
  /** The line of the file that a broken rule comes from. */
  lineOf?(problem: Problem): number | undefined;
  /** Whether the file places nothing, and so is a task to create from. */
  readonly isTask?: boolean;
  /** The lines that the cells do not stand for, so that writing the cells loses them. */
  readonly faultyLines?: readonly number[];
}

export interface Parts {
  readonly list: ListPart | null;
  readonly size: SizePart | null;
  readonly rules: RulesPart | null;
  readonly grid: GridPart | null;
}

/** How the sheet looks. Where the kind or the instruction is absent, it follows from the words. */
export interface SheetOptions {
  readonly kind?: 'crossword' | 'fill-in' | undefined;
  readonly instruction?: string | undefined;
  readonly nameLine: boolean;
  readonly wordBank: boolean;
}

/** What the Puzzle Maker keeps in a `.crozzle` file, and Crozzle only carries along. */
export interface MakerNotes {
  readonly sheet?: SheetOptions | undefined;
  /** The rows of its table that are no words as yet, each with its number there. */
  readonly setAside?: readonly { readonly row: number; readonly text: string; readonly clue: string }[] | undefined;
}

/** All that one file says. */
export interface Reading extends Partial<Parts> {
  /** A 2016 configuration is half of the rules. The other half is a level, which another file gives. */
  readonly rulesAt?: (level: string | null) => RulesPart;
  readonly level?: string | null;
  /** The paths of the other files of its set, as they are written. */
  readonly names?: Partial<Record<'wordlist' | 'rules', string>>;
  readonly title?: string;
  readonly locks?: readonly PlacedWord[];
  readonly notes?: MakerNotes;
}

/** What there is to save. A part is null where it is unknown. */
export interface Contents {
  readonly title: string;
  readonly entries: readonly ListEntry[] | null;
  readonly size: Size | null;
  readonly rules: Rules | null;
  readonly cells: Cells;
  readonly locks: readonly PlacedWord[];
  readonly notes?: MakerNotes | undefined;
}
