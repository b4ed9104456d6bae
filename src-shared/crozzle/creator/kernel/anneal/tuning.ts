// One setting for every list. Temperatures, noise and charges are in units, a unit being the typical gain of a move
// at the level (see prices.ts). Shares are probabilities.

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
export const PROMISE: f32 = 0.3;
/** Enough for refills of the same room to differ, while staying nearly greedy. */
export const NOISE: f32 = 0.25;
/** Most debts prove unpayable, so a word without any is tried first. */
export const DEBT_CHARGE: f32 = 0.5;
/** Putting a word back where it lay wastes the move. */
export const RETURN_CHARGE: f32 = 4;
/** A word that falls this far short of its rent is not worth the time to lay. */
export const BID_LOSS: f32 = 1.5;

/** The debts that a word may make, and the words that may pay them: enough for a block of 2 x 3 crossings. */
export const DEBTS = 2;
/** After this many failures to pay, an anchor offers only words without debts. */
export const DEBT_ATTEMPTS = 2;
/** Paying for a loose pair often just restores the old word, so at other times one of the pair goes. */
export const PAYING_SHARE: f32 = 0.4;

/** Drops begin groups, slides move one and shifts free an edge. Seldom accepted, they alone change the layout. */
export const DROP_SHARE: f32 = 0.1;
export const SHIFT_SHARE: f32 = 0.01;
export const SLIDE_SHARE: f32 = 0.03;
/** Where one group is required, a new one is a flaw and rarely worth it. */
export const DROP_SHARE_OF_ONE_GROUP: f32 = 0.02;
/** A larger group hardly ever has room to slide. */
export const SLID_WORDS = 8;
/** Clearing is accepted most often. The remaining moves hang a word by force, which changes more. */
export const RECTANGLE_SHARE: f32 = 0.15;
export const CHAIN_SHARE: f32 = 0.12;
/** While there are groups too many: how often to try doing without one. */
export const SHED_SHARE: f32 = 0.02;
/** A move that ejects more words is hardly ever accepted, and its refill costs the most. */
export const WORDS_LOST = 5;
/** Both keep clearings near that number of words. */
export const RECTANGLE_SIDE = 3;
export const CHAIN_LENGTH = 4;
/** A forced word is the best of this many: more would always force the same ones. */
export const HANG_TRIES = 9;
/** What a forced word is expected to cost for each word it ejects, and for each debt. */
export const CONFLICT_CHARGE: f32 = 0.8;
export const NEIGHBOUR_CHARGE: f32 = 0.35;
/** Ejecting a word also costs this part of its merit: not all, as the refill may lay it again. */
export const MERIT_CHARGE: f32 = 0.3;
/** A word that is expected to lose more than this is not forced in. */
export const HANG_LOSS: f32 = 3;

/** For an extra group or an uncrossed locked word: low enough to pass through, high enough to come back. */
export const FLAW_CHARGE: f32 = 1.1;
/** The charge grows by itself in this many flawed steps, so that no list can stay flawed for good. */
export const FLAW_PATIENCE: f32 = 500;
/** On a grid with a longer side, groups drift too far apart to meet again, so one group never splits. */
export const SPLITTING_SIDE = 20;

/** Steps of bridging, then of ordinary moves: enough to cross the largest grid, and soon over where it is stuck. */
export const BRIDGE_SPELL = 300;
/** Gaps are blurred by fewer than this many cells, so that a bridge that is taken back is rebuilt another way. */
export const BRIDGE_NOISE = 3;
/** A bridge that can come no closer turns aside or retreats, by up to that many words. It needs both to line up. */
export const DETOUR_SHARE: f32 = 0.5;
export const RETREAT_WORDS = 3;

/** The rest bound the time of one step. They bind only on long lists, long words or roomy grids. */
export const SHIFTED_WORDS = 80;
export const MOST_BIDS = 256;
export const WORDS_PER_REFILL = 16;
export const SETTLING_ROUNDS = 24;
export const EFFORT_PER_STEP = 20_000;
