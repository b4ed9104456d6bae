// Where each feature's weight lies in ../weights.json. Only whole-number constants: the kernel compiles this file too.

/** A weight has a value for an empty grid, for one a third and two thirds full, and for a full one. */
export const PHASES = 4;

/** Letters fall into classes by their points. */
export const CLASSES = 7;
/** How many words fit through a letter: 1, 2, 3 or 4, 5 to 8, more. */
export const CHOICES = 5;
/** The room on one side of a letter: 0, 1, 2, 3, 4 or 5, more. */
export const ROOMS = 6;
/** Counts and lengths are told apart up to here. */
export const TALLIES = 8;
export const LENGTHS = 12;
/** Runs of free cells are told apart up to this length. */
export const RUNS = 4;
/** Demand is told apart for each third of a crozzle's words. */
export const THIRDS = 3;
/** The fitting words that are in demand: none, only some in slight demand, one, two, more. */
export const DEMANDS = 5;

// An uncrossed letter through which a word fits.
export const OPEN_BY_CLASS_AND_CHOICE = 0;
export const OPEN_BY_ROOMS = OPEN_BY_CLASS_AND_CHOICE + CLASSES * CHOICES;
export const OPEN_BY_SHORTEST_FIT = OPEN_BY_ROOMS + ROOMS * ROOMS;
export const OPEN_TO_RICH_WORD = OPEN_BY_SHORTEST_FIT + 2 * TALLIES;
export const OPEN_BY_CLASS_AND_DEMAND = OPEN_TO_RICH_WORD + CLASSES;
// Such a letter whose only word another needs too, and the poorer of two that are neighbours in their word.
export const SHARING_BY_CLASS = OPEN_BY_CLASS_AND_DEMAND + CLASSES * DEMANDS;
export const RIVAL_BY_CLASS = SHARING_BY_CLASS + CLASSES;
// An uncrossed letter that a word could pass only by a debt.
export const INDEBTED_BY_CLASS = RIVAL_BY_CLASS + CLASSES;
// Two uncrossed letters of one line, with nothing between them.
export const PAIR_BY_GAP_AND_BRIDGES = INDEBTED_BY_CLASS + CLASSES;
export const BRIDGED_BY_CLASS = PAIR_BY_GAP_AND_BRIDGES + TALLIES * 3;
// The free space: runs of at least each length, one line thick and two.
export const THIN_RUNS = BRIDGED_BY_CLASS + CLASSES * 2;
export const THICK_RUNS = THIN_RUNS + RUNS;
// The bounding box.
export const SLACK = THICK_RUNS + RUNS;
export const BOX_SIDES = SLACK + 2 * TALLIES;
export const BOX_AREA = BOX_SIDES + 1;
// A word that is used, and so not left for later.
export const WORD_BY_LENGTH = BOX_AREA + 1;
export const WORD_LETTER_BY_CLASS = WORD_BY_LENGTH + LENGTHS;
export const WORD_LETTER_BY_RARITY = WORD_LETTER_BY_CLASS + CLASSES;
export const WORD_END_BY_CLASS = WORD_LETTER_BY_RARITY + 2 * 4;
export const WORD_SPACED_POINTS = WORD_END_BY_CLASS + CLASSES;
export const WORD_DENSITY = WORD_SPACED_POINTS + 1;
export const WORD_COMMONNESS = WORD_DENSITY + 1;
export const WORD_BY_DENSITY_RANK = WORD_COMMONNESS + 1;
export const WORD_BY_SHORTNESS_RANK = WORD_BY_DENSITY_RANK + TALLIES;
// How far the demand for that word exceeds what is usual for one with the traits above.
export const WORD_DEMAND_BY_THIRD = WORD_BY_SHORTNESS_RANK + TALLIES;
// The first word, while it is the only one.
export const LONE_WORD = WORD_DEMAND_BY_THIRD + THIRDS;

export const FEATURE_COUNT = LONE_WORD + 1;
