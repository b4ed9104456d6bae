// What the sweep's host and its kernel both know: the limits, and the table of values that the host writes for each
// column. The kernel compiles this file too, so it holds only enums and whole-number constants.
// The members of the enums are also the labels in weights/.

/** A set of words is two vectors. */
export const MOST_WORDS = 256;
/** A state's rows are two vectors. */
export const MOST_ROWS = 16;
/** Of a word. The tails of all words can then be numbered in 13 bits. */
export const MOST_LETTERS = 20;
/** A larger grid needs more words than a sweep knows. */
export const MOST_CELLS = 1500;

/** A symbol says what a cell holds: a letter from 1 to 26, or one of the four below. */
export const SYMBOLS = 32;
export const BLANK = 0;
/** Any letter of a word that has all the crossings that it may. */
export const SATURATED = 27;
export const UNDECIDED = 28;
export const WALL = 29;

/** What a row holds in the current column. kernel/sweep/rows.ts explains the words. */
export enum Status {
  Settled,
  Undecided,
  Blank,
  Saturated,
  Outside,
  Letter,
  CrossedLetter,
  Pending,
  CrossedPending,
}
export const STATUSES = Status.CrossedPending + 1;

/** What a row holds from the next column on. `Tail3` is three more letters of its across word. */
export enum Shape {
  Open,
  Ended,
  Tail1,
  Tail2,
  Tail3,
  Tail4,
  LongTail,
  Outside,
  Undecided,
  Pending,
}
export const SHAPES = Shape.Pending + 1;

/** What a down word would meet in a cell of the look-ahead. */
export enum CellKind {
  /** No across word can reach the cell yet. */
  Open,
  /** One may, by beginning in the current column: at an undecided cell, or at a down word's letter. */
  AfterUndecided,
  AfterPending,
  /** A letter of an across word. */
  OfCrossedWord,
  OfUncrossedWord,
  /** The last letter of an across word that has no crossing yet. */
  LastChance,
}
export const CELL_KINDS = CellKind.LastChance + 1;

/** Where a down word would need to have one given letter, or two. */
export enum Pattern {
  Anywhere,
  First,
  Last,
  /** Among its first two letters, and among its last two. */
  Early,
  Late,
  /** Not for a down word: an across word may begin at this letter of one. */
  AcrossStart,
  /** A blank, or a letter between two blanks. */
  Uncrossable,
  /** The patterns of two letters begin here. */
  SideBySide,
  OneApart,
  FirstTwo,
  LastTwo,
}
export const PATTERNS = Pattern.LastTwo + 1;

/** How soon a pattern has to be met. */
export enum Urgency {
  ThisColumn,
  NextColumn,
  Later,
  LastChance,
}
export const URGENCIES = Urgency.LastChance + 1;

// Counts fall into so many classes, of which the last takes all that are larger.
export const OPEN_PAIR_COUNTS = 3;
export const EDGE_DISTANCES = 7;
/** From two letters, and from one crossing. */
export const FILL_LENGTHS = 8;
export const FILL_CROSSINGS = 4;
/** A profit is in points, from LEAST_PROFIT, in steps of 2 ** PROFIT_SHIFT. */
export const FILL_PROFITS = 20;
export const LEAST_PROFIT = -44;
export const PROFIT_SHIFT = 2;

/** The current column and the next two. */
export const LOOKAHEAD_COLUMNS = 3;

// Where each table begins among the values. weights.ts names their axes. The first tables are plain weights.
export const THREE_SHAPES = 0;
export const THREE_STATUSES = THREE_SHAPES + SHAPES * SHAPES * SHAPES;
export const STATUS_AND_SHAPE = THREE_STATUSES + STATUSES * STATUSES * STATUSES;
export const OPEN_PAIRS = STATUS_AND_SHAPE + STATUSES * SHAPES;
export const SHAPE_NEAR_EDGE = OPEN_PAIRS + SHAPES * 2 * OPEN_PAIR_COUNTS;
export const ROOM_AFTER_WORD = SHAPE_NEAR_EDGE + EDGE_DISTANCES * SHAPES;
export const FILL_CELL = ROOM_AFTER_WORD + EDGE_DISTANCES;
export const FILL_WORD = FILL_CELL + LOOKAHEAD_COLUMNS * CELL_KINDS;
export const FILL_PROFIT = FILL_WORD + LOOKAHEAD_COLUMNS * FILL_LENGTHS * FILL_CROSSINGS;
export const PLAIN_WEIGHTS = FILL_PROFIT + LOOKAHEAD_COLUMNS * FILL_PROFITS;

// The last two follow from the words that are left, so valuation.ts works them out afresh for each column.
/** By urgency, pattern, first symbol and second symbol, which is BLANK in a pattern of one letter. */
export const PATTERN_VALUES = PLAIN_WEIGHTS;
/** What the rest of the grid loses when a word is used up. */
export const WORD_VALUES = PATTERN_VALUES + URGENCIES * PATTERNS * SYMBOLS * SYMBOLS;
export const VALUE_COUNT = WORD_VALUES + MOST_WORDS;
