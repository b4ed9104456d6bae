import type { GameId } from './moves';
import type { GameRules, PayoutStep } from './view';
export declare const OPENING_PURSE = 50;
export declare const RENT = 300;
/** The cards that Card Shark deals face down. */
export declare const ROW_LENGTH = 10;
export declare const TILE_COUNT = 12;
export declare const DIE_FACES = 6;
export declare const RULES: Readonly<Record<GameId, GameRules>>;
export declare function payoutFor(game: GameId, score: number): PayoutStep;
