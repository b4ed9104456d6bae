/** A move is a word and its slot. No move is 0, since no word lies in the wall. */
export declare const WORD_BITS = 10;
/** A word and the words that pay its debts. */
export declare const MOST_MOVES = 4;
/** Even a grid full of two-letter words holds fewer. */
export declare const MOST_PLACED = 512;
/** A child lies fewer stages than this beyond its parent. */
export declare const STAGES_AHEAD = 48;
/** The evaluation, as a float. */
export declare const CHILD_KEY = 0;
/** The parent's number. As the kernel hands a child over, this field holds the child's stage. */
export declare const CHILD_PARENT = 1;
/** The same for states with the same words, score and box, wherever the words lie. */
export declare const CHILD_HASH = 2;
/** The same for states that share their words of two or more crossings. */
export declare const CHILD_NICHE = 3;
export declare const CHILD_MOVES = 4;
export declare const CHILD_FIELDS: number;
export declare const MOST_CHILDREN = 4096;
