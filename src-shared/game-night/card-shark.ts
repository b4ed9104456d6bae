import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { cardValue, shuffledDeck } from '../cards/deck';
import type { Guess } from './moves';
import { ROW_LENGTH } from './rules';
import type { CardSharkView } from './view';

export interface CardSharkRound {
  readonly game: 'card-shark';
  /** The opening card, then the row. */
  readonly cards: readonly number[];
  readonly guesses: readonly Guess[];
}

const HIGH_ACE = 14;

/** From 1 to 13: aces are low. */
export function rankOf(card: number): number {
  const value = cardValue(card);
  return value === HIGH_ACE ? 1 : value;
}

function compareRanks(rank: number, previous: number): Guess | 'equal' {
  if (rank === previous) return 'equal';
  return rank > previous ? 'higher' : 'lower';
}

/** How each card after the first compares with the one before. */
export function comparisons(cards: readonly number[]): (Guess | 'equal')[] {
  const ranks = cards.map(rankOf);
  return ranks.flatMap((previous, place) => {
    const rank = ranks[place + 1];
    return rank === undefined ? [] : [compareRanks(rank, previous)];
  });
}

export function dealCards(rng: RandomGenerator): CardSharkRound {
  return { game: 'card-shark', cards: shuffledDeck(rng).slice(0, 1 + ROW_LENGTH), guesses: [] };
}

export function viewCards({ game, cards, guesses }: CardSharkRound): CardSharkView {
  const faceUp = cards.slice(0, 1 + guesses.length);
  const score = comparisons(faceUp).filter((answer, place) => answer === guesses[place]).length;
  return { game, cards: faceUp, faceDown: ROW_LENGTH - guesses.length, guesses, score };
}

export function canGuess({ faceDown, guesses, score }: CardSharkView): boolean {
  return faceDown > 0 && score === guesses.length;
}
