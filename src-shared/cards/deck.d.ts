import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
export declare const CARD_NAMES: readonly string[];
/** From 2 to 14: aces are high. */
export declare const CARD_VALUES: readonly number[];
export declare const CARD_IMAGES: readonly string[];
export declare const DECK_SIZE: number;
export declare const cardName: (card: number) => string;
export declare const cardValue: (card: number) => number;
/** Fisher–Yates. */
export declare function shuffledDeck(rng: RandomGenerator): number[];
