// The table of values that the sweep's host writes and its kernel reads. Only whole-number constants: the kernel
// compiles this file too.

/** A set of words is two vectors. */
export const MOST_WORDS = 256;
/** A state's rows are two vectors. */
export const MOST_ROWS = 16;
/** Of a word. The tails of all words are then numbered in 13 bits. */
export const MOST_LETTERS = 20;

/** What a cell ahead holds: BLANK, a letter from 1 to 26, or one of these. */
export const SIGNS = 32;
export const BLANK = 0;
/** A letter of a word that has all the crossings that it may. */
export const SPENT = 27;
export const UNDECIDED = 28;
export const WALL = 29;

/** What a row holds from the next column on, and what it holds in this one. See kernel/sweep/rows.ts. */
export const SHAPES = 10;
export const KINDS = 9;
/** Distances to the last column are told apart up to here. */
export const MARGINS = 7;

// The values of shapes are weights as they are fitted. "Three" are a row and its neighbours.
export const THREE_SHAPES = 0;
export const THREE_KINDS = THREE_SHAPES + SHAPES * SHAPES * SHAPES;
export const KIND_AND_SHAPE = THREE_KINDS + KINDS * KINDS * KINDS;
export const SHAPE_CROSSED_AND_DEBTS = KIND_AND_SHAPE + KINDS * SHAPES;
export const MARGIN_AND_SHAPE = SHAPE_CROSSED_AND_DEBTS + SHAPES * 2 * 3;
export const MARGIN_AFTER_WORD = MARGIN_AND_SHAPE + MARGINS * SHAPES;

// So are those of the down words that would fill a column best: this one, and the next two. See kernel/sweep/filling.ts.
export const COLUMNS_FILLED = 3;
export const CELL_KINDS = 6;
/** Lengths, from two letters on, and crossings, from one on, are told apart up to so many. */
export const FILLER_LENGTHS = 8;
export const FILLER_CROSSINGS = 4;
export const PROFITS = 20;
export const FILLER_CELL = 0;
export const FILLER_LENGTH_AND_CROSSINGS = FILLER_CELL + CELL_KINDS;
export const FILLER_PROFIT = FILLER_LENGTH_AND_CROSSINGS + FILLER_LENGTHS * FILLER_CROSSINGS;
export const VALUES_OF_COLUMN = FILLER_PROFIT + PROFITS;
export const FILLER_VALUES = MARGIN_AFTER_WORD + MARGINS;
export const SHAPE_VALUES = FILLER_VALUES + COLUMNS_FILLED * VALUES_OF_COLUMN;

// The patterns that a down word could meet. Their values follow from the words that are left to meet them.
export const ANYWHERE = 0;
export const AS_FIRST = 1;
export const AS_LAST = 2;
/** Among a word's first two letters, and among its last two. */
export const EARLY = 3;
export const LATE = 4;
/** A letter of a down word, at which an across word may begin. */
export const AS_START = 5;
/** A blank, or a letter between two. */
export const UNCROSSABLE = 6;
export const SIDE_BY_SIDE = 7;
export const ONE_APART = 8;
export const FIRST_TWO = 9;
export const LAST_TWO = 10;
export const PATTERNS = 11;
/** A pattern lies in this column, the next, or a later one; or it is the last letter of a word without a crossing. */
export const LATER = 2;
export const LAST_CHANCE = 3;
export const DEPTHS = 4;

/** By depth, pattern, first sign and second sign, which is BLANK in a pattern of one letter. */
export const PATTERN_VALUES = SHAPE_VALUES;
/** What using a word up costs the rest of the grid. */
export const WORD_VALUES = PATTERN_VALUES + DEPTHS * PATTERNS * SIGNS * SIGNS;
export const VALUE_COUNT = WORD_VALUES + MOST_WORDS;

// A state, in 32-bit fields. Its rows come first, then the set of its free words, and the worth of its columns.
export const STATE_FREE = 8;
export const STATE_COLUMNS = 16;
export const STATE_KEY = 20;
export const STATE_SCORE = 21;
export const STATE_HISTORY = 22;
export const STATE_PARENT = 23;
export const STATE_FIELDS = 24;

/** So many states tell well enough which words are left. */
export const STATES_ASKED = 48;

// A move is the words that begin at a cell, each as its number plus one, and the cell's row and column.
const WORD_BITS = 9;
const ROW_BITS = 4;
export const WORD_MASK = (1 << WORD_BITS) - 1;
export const DOWN_SHIFT = 0;
export const ACROSS_SHIFT = WORD_BITS;
export const ROW_SHIFT = 2 * WORD_BITS;
export const COLUMN_SHIFT = ROW_SHIFT + ROW_BITS;
