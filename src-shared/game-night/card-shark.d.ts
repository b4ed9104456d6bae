import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Guess } from './moves';
import type { CardSharkView } from './view';
export interface CardSharkRound {
  readonly game: 'card-shark';
  /** The opening card, then the row. */
  readonly cards: readonly number[];
  readonly guesses: readonly Guess[];
}
/** From 1 to 13: aces are low. */
export declare function rankOf(card: number): number;
/** How each card after the first compares with the one before. */
export declare function comparisons(cards: readonly number[]): (Guess | 'equal')[];
export declare function dealCards(rng: RandomGenerator): CardSharkRound;
export declare function viewCards({ game, cards, guesses }: CardSharkRound): CardSharkView;
export declare function canGuess({ faceDown, guesses, score }: CardSharkView): boolean;
