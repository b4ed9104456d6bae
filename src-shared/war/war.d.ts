import * as z from 'zod/mini';
import type { Game } from '../games/game';
export declare const HANDS_IN_DECK: number;
export declare const WAR_MOVE: z.ZodMiniLiteral<'draw'>;
export type WarMove = z.infer<typeof WAR_MOVE>;
export interface WarState {
  readonly deck: readonly number[];
  readonly handsDealt: number;
}
export type Winner = 'computer' | 'player' | 'tie';
export interface Hand {
  readonly computer: number;
  readonly player: number;
  readonly winner: Winner;
}
export interface WarView {
  readonly lastHand: Hand | null;
  readonly wins: Readonly<Record<Winner, number>>;
  readonly handsDealt: number;
  /** Who won the game, and by how much. Null until the deck has been dealt. */
  readonly result: string | null;
}
export declare const HAND_STATUS: Readonly<Record<Winner, string>>;
export declare const DECK_DEALT = 'The entire deck has been dealt!';
export declare function describeHand({ computer, player, winner }: Hand): string;
export declare const war: Game<WarState, WarMove, WarView>;
