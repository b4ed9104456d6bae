/** A weight has a value for an empty grid, for one a third and two thirds full, and for a full one. */
export declare const PHASES = 4;
/** Letters fall into classes by their points. */
export declare const CLASSES = 7;
/** How many words fit through a letter: 0, 1, 2, 3 or 4, 5 to 8, more. */
export declare const CHOICES = 6;
/** The room on one side of a letter: none, none but by a debt, 1, 2, 3, 4 or 5, more. */
export declare const ROOMS = 7;
/** Counts and lengths are told apart up to here. */
export declare const TALLIES = 8;
export declare const WORD_GROUPS = 4;
export declare const LENGTHS = 12;
export declare const OPEN_BY_CLASS_AND_CHOICE = 0;
export declare const OPEN_BY_ROOMS: number;
export declare const OPEN_BY_SHORTEST_FIT: number;
export declare const OPEN_TO_RICH_WORD: number;
export declare const PAIR_BY_GAP_AND_BRIDGES: number;
export declare const BRIDGED_BY_CLASS: number;
export declare const FREE_RUNS: number;
export declare const SLACK: number;
export declare const BOX_SIDES: number;
export declare const BOX_AREA: number;
export declare const WORDS_LEFT: number;
export declare const WORD_BY_LENGTH: number;
export declare const WORD_LETTER_BY_CLASS: number;
export declare const WORD_LETTER_BY_RARITY: number;
export declare const WORD_END_BY_CLASS: number;
export declare const WORD_SPACED_POINTS: number;
export declare const WORD_DENSITY: number;
export declare const WORD_COMMONNESS: number;
export declare const WORD_BY_DENSITY_RANK: number;
export declare const WORD_BY_SHORTNESS_RANK: number;
export declare const HOPE: number;
export declare const HOPE_FEATURES = 20;
export declare const FEATURE_COUNT: number;
