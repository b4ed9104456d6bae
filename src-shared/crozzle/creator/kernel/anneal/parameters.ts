// One setting for every list. Temperatures, noise, merits and penalties are in units, a unit being the typical gain
// of a move (see merit.ts). Shares are probabilities. The values were chosen on the four contest lists.

/** A unit is the mean points of a cell, plus these parts of a mean crossing's points and of a word's. */
export const UNIT_OF_CROSSING: f32 = 1.5;
export const UNIT_OF_WORD: f32 = 0.35;

/** Hot enough to rebuild any corner; hotter only wastes time. */
export const FIRST_TEMPERATURE: f32 = 0.68;
/** Below this a full grid no longer changes. */
export const LAST_TEMPERATURE: f32 = 0.28;
/** Where all words have room there is no jam to melt, so the temperature falls as low as this part of itself. */
export const ROOMY_TEMPERATURE: f32 = 0.15;
/** With letters for less than this part of the cells, a grid that holds every word never gives one up. */
export const ROOM_FOR_ALL: f32 = 0.2;

/** A new cell takes room from other words. Its rent is these parts of the points of a cell, crossing and word. */
export const RENT_OF_CELL: f32 = 0.6;
export const RENT_OF_CROSSING: f32 = 0.15;
export const RENT_OF_WORD: f32 = 0.23;
/** An uncrossed letter may yet be crossed, and counts for this part of those points. */
export const CHANCE_OF_CROSSING: f32 = 0.3;
/** Enough for refills of the same room to differ, while staying nearly greedy. */
export const NOISE: f32 = 0.25;
/** Most open pairs cannot be covered, so a word without any is tried first. */
export const OPEN_PAIR_PENALTY: f32 = 0.5;
/** Putting a word back where it lay wastes the move. */
export const RETURN_PENALTY: f32 = 4;
/** A placement of less merit is not worth the time to lay. */
export const LEAST_BID: f32 = -1.5;

/** The open pairs that a word may make, and the words that may cover them: enough for a block of 2 x 3 crossings. */
export const MOST_OPEN_PAIRS = 2;
/** After this many failures to cover them, an anchor offers only words without open pairs. */
export const COVERING_ATTEMPTS = 2;
/** Covering a pair often just restores the old word, so at other times one of the pair goes. */
export const COVERING_SHARE: f32 = 0.4;

/** A drop forces a word in anywhere, and so begins a group. Seldom accepted, drops alone change the layout. */
export const DROP_SHARE: f32 = 0.1;
/** Where one group is required, a new one is a flaw and rarely worth it. */
export const DROP_SHARE_OF_ONE_GROUP: f32 = 0.02;
/** Where a word need not cross, only a drop lays one that does not. */
export const DROP_SHARE_OF_LONE_WORDS: f32 = 0.3;
/** Clearing is accepted most often. The remaining moves hang a word: they force it through a letter of the board. */
export const RECTANGLE_SHARE: f32 = 0.15;
export const CHAIN_SHARE: f32 = 0.12;
/** While there are groups too many: how often to try doing without one. */
export const SHED_SHARE: f32 = 0.02;
/** A move that ejects more words is hardly ever accepted, and its refill costs the most. */
export const MOST_WORDS_LOST = 5;
/** Both keep clearings near that number of words. */
export const RECTANGLE_SIDE = 3;
export const CHAIN_LENGTH = 4;
/** A forced word is the best of this many: more would always force the same ones. */
export const HANG_TRIES = 9;
/** The same for the places of a word that packing forces in. */
export const INSERT_TRIES = 15;
/** What a forced word is expected to cost for each word it ejects, and for each open pair. */
export const CONFLICT_PENALTY: f32 = 0.8;
export const NEIGHBOUR_PENALTY: f32 = 0.35;
/** Ejecting a word also costs this part of its merit: not all, as the refill may lay it again. */
export const PART_OF_MERIT_LOST: f32 = 0.3;
/** A word of less merit is not forced in. */
export const LEAST_HANG_MERIT: f32 = -3;

/** For a group too many or too few, or an uncrossed locked word: low enough to pass through, high enough to come back. */
export const FLAW_PENALTY: f32 = 1.1;
/** The penalty rises by its first value in every so many flawed steps, so that no list can stay flawed for good. */
export const FLAW_PATIENCE: f32 = 500;
/** On a grid with a longer side, groups drift too far apart to meet again, so no move makes a group too many. */
export const LONGEST_SIDE_TO_SPLIT = 20;

/** A missed quota counts as so many flaws, since few moves mend one. */
export const FLAWS_OF_MISS = 3;
/** A search that has missed its quotas for so many steps is stuck. It goes back to its best board, or warms up again. */
export const QUOTA_PATIENCE = 10_000;
/** Under quotas, so many refills stop after a few words, as a full one would overshoot. */
export const SHORT_REFILL_SHARE: f32 = 0.5;
export const SHORT_REFILL_WORDS = 3;
/** How often a move ends by removing the words that miss a quota of their own. */
export const PEEL_SHARE: f32 = 0.8;
/** The merits of a word, each of its cells and a crossing, until the quotas have been met. */
export const SEEKING_WORD: f32 = 3;
export const SEEKING_RENT: f32 = 0.5;
export const SEEKING_CROSSING: f32 = 1;

/** Steps of bridging, then of ordinary moves: enough to cross the largest grid, and soon over where it is stuck. */
export const BRIDGE_SPELL = 300;
/** Gaps are blurred by fewer than this many cells, so that a bridge that is taken back is rebuilt another way. */
export const BRIDGE_NOISE = 3;
/** A bridge that can come no closer turns aside or retreats, by up to that many words. It needs both to line up. */
export const DETOUR_SHARE: f32 = 0.5;
export const RETREAT_WORDS = 3;

/** The rest bound the time of one step. They bind only on long lists, long words or roomy grids. */
export const MOST_BIDS = 256;
export const WORDS_PER_REFILL = 16;
export const MOST_PAIRS_CLOSED = 24;
export const EFFORT_PER_REFILL = 20_000;
