// How a state passes between the kernel and its host, as 32-bit fields. The kernel compiles this file too.

/** A move is a word and its slot. No move is 0, since no word lies in the wall. */
export const WORD_BITS = 10;

/** A word, and the words that pay its debts. The fields that are left over hold 0. */
export const MOST_MOVES = 7;
/** A list has fewer words. */
export const MOST_PLACED = 1024;
/** With its margins, a line of the board is 64 bits. */
export const MOST_SIDE = 55;
/** A child lies fewer stages than this beyond its parent. */
export const STAGES_AHEAD = 48;

/** A full grid has about this many stages for that much area: the rest are its words. */
export const STAGES_OF_100_CELLS = 115;

/** The evaluation, as a float. */
export const CHILD_KEY = 0;
/** The parent's number. As the kernel hands a child over, this field holds the child's stage. */
export const CHILD_PARENT = 1;
/** The same for states with the same words, score and box, wherever the words lie. */
export const CHILD_HASH = 2;
/** The same for states that share their words of two or more crossings. */
export const CHILD_NICHE = 3;
/** What a state needs to know of itself when it is expanded. The fields of that follow. */
export const CHILD_MEMO = 4;
/** How far the parent lay above its own stage's cut, as a float. */
export const MEMO_PARENT_LEAD = 0;
export const MEMO_FIELDS = 1;
export const CHILD_MOVES = CHILD_MEMO + MEMO_FIELDS;
export const CHILD_FIELDS = CHILD_MOVES + MOST_MOVES;
export const MOST_CHILDREN = 4096;
