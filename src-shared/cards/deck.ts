import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'];
const LOWEST_VALUE = 2;

const names: string[] = [];
const values: number[] = [];
const images: string[] = [];

for (const suit of SUITS) {
  for (const [place, rank] of RANKS.entries()) {
    names.push(`${rank} of ${suit}`);
    values.push(LOWEST_VALUE + place);
    images.push(`${rank.toLowerCase()}_of_${suit}.png`);
  }
}

// A card is its index in these parallel arrays. Saved games hold cards, so the order is fixed.
export const CARD_NAMES: readonly string[] = names;
/** From 2 to 14: aces are high. */
export const CARD_VALUES: readonly number[] = values;
export const CARD_IMAGES: readonly string[] = images;

export const DECK_SIZE = names.length;

function entryOf<Entry>(entries: readonly Entry[], card: number): Entry {
  const entry = entries[card];
  if (entry === undefined) throw new RangeError(`There is no card ${card}.`);
  return entry;
}

export const cardName = (card: number): string => entryOf(CARD_NAMES, card);
export const cardValue = (card: number): number => entryOf(CARD_VALUES, card);

/** Fisher–Yates. */
export function shuffledDeck(rng: RandomGenerator): number[] {
  const deck = [...CARD_NAMES.keys()];
  for (let last = deck.length - 1; last > 0; last--) {
    const chosen = uniformInt(rng, 0, last);
    [deck[last], deck[chosen]] = [entryOf(deck, chosen), entryOf(deck, last)];
  }
  return deck;
}
