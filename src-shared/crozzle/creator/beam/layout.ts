// The sizes and records that the host and the kernel agree on. Only whole-number constants: both compile this file.

/** A move is a word's number in these bits, and its slot above them. No move is 0, since no word lies in the wall. */
export const WORD_BITS = 10;
/** Of one child: a word, and those that cover its open pairs. */
export const MOST_MOVES = 7;
/** A list has fewer words. */
export const MOST_PLACED = 1024;
/** With its margins, a line of the board is 64 bits. */
export const MOST_SIDE = 55;
/** Of one state. */
export const MOST_CHILDREN = 4096;
/** A child lies fewer buckets than this beyond its parent. */
export const BUCKETS_AHEAD = 48;
/** A full grid has about this many buckets for that much area: the rest are for its words. */
export const BUCKETS_OF_100_CELLS = 115;

// A child's record, in 32-bit fields. It is a candidate while it waits in its bucket.
/** A float. For a child of one word it is an estimate. */
export const CHILD_EVALUATION = 0;
/** The parent's node in the tree. The host fills it in. */
export const CHILD_PARENT = 1;
/** The same for duplicates: states with the same words, score and box, wherever the words lie. */
export const CHILD_HASH = 2;
/** The same for states with the same skeleton, which is their words of two or more crossings. */
export const CHILD_SKELETON = 3;
/** A float: how far the parent lay above its bucket's cutoff. */
export const CHILD_PARENT_MARGIN = 4;
/** The fields that are left over hold 0. */
export const CHILD_MOVES = 5;
export const CHILD_FIELDS = CHILD_MOVES + MOST_MOVES;

// How far the axes of features.ts go. The last label of an axis stands for all larger numbers too.
/** A weight has a value for an empty grid, for one a third and two thirds full, and for a full one. */
export const PHASES = 4;
export const FIT_LENGTH_CAP = 9;
export const IN_DEMAND_CAP = 3;
export const SLACK_CAP = 7;
/** Of a run of free cells. */
export const RUNS = 4;
/** A longer gap between two letters is not valued at all. */
export const LONGEST_GAP = 8;
