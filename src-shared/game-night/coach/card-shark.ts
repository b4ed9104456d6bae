import { CARD_NAMES } from '../../cards/deck';
import { canGuess, rankOf } from '../card-shark';
import type { Guess } from '../moves';
import { payoutFor, ROW_LENGTH } from '../rules';
import type { CardSharkView } from '../view';
import { ROUNDING } from './rounding';

export interface GuessAdvice {
  readonly unseen: number;
  /** How many unseen cards are higher than the last card, lower, or of its rank. */
  readonly cards: Readonly<Record<Guess | 'equal', number>>;
  readonly chances: Readonly<Record<Guess | 'equal', number>>;
  readonly best: Guess;
}

/**
 * The chance that a round returns 0, 1, 2 or 3 stakes, where every guess is the one that the coach advises. It takes
 * seconds to go through the millions of positions, so tests/unit/game-night/bets.test.ts does that, and checks these.
 */
export const CHANCES_OF_CARD_RETURNS: readonly number[] = [
  0.8305325228836761, 0.0873469884613317, 0.0543688394636442, 0.02775164919134798,
];

const RANK_COUNT = 13;
const TIMES_BY_SCORE = Array.from({ length: ROW_LENGTH + 1 }, (_, score) => payoutFor('card-shark', score).times);

/** How many cards of each rank are unseen, by rank. */
function unseenRanks(seen: readonly number[]): Uint8Array {
  const unseen = new Uint8Array(RANK_COUNT + 1);
  for (const card of CARD_NAMES.keys()) if (!seen.includes(card)) unseen[rankOf(card)]!++;
  return unseen;
}

function sidesOf(unseen: Uint8Array, last: number): Record<Guess | 'equal', number> {
  let higher = 0;
  let lower = 0;
  for (let rank = 1; rank < last; rank++) lower += unseen[rank]!;
  for (let rank = last + 1; rank <= RANK_COUNT; rank++) higher += unseen[rank]!;
  return { higher, lower, equal: unseen[last]! };
}

/** Most positions of a search are at the last guess, where a formula is quicker than looking them up. */
function returnOfLastGuess({ higher, lower, equal }: GuessAdvice['cards']): number {
  const chance = Math.max(higher, lower) / (higher + lower + equal);
  return chance * TIMES_BY_SCORE[ROW_LENGTH]! + (1 - chance) * TIMES_BY_SCORE[ROW_LENGTH - 1]!;
}

/** The mean return of each guess, in stakes, with best play after it. */
export function returnsOfGuesses(view: CardSharkView): Record<Guess, number> {
  const unseen = unseenRanks(view.cards);
  // Each rank's count is a digit in base 5, so one number names the cards drawn, in whatever order.
  const digits = Array.from(unseen, (_, rank) => 5 ** rank * (RANK_COUNT + 1));
  const known = new Map<number, number>();

  function afterGuess(guess: Guess, last: number, score: number, drawn: number): number {
    const cardsLeft = CARD_NAMES.length - 1 - score;
    const from = guess === 'higher' ? last + 1 : 1;
    const to = guess === 'higher' ? RANK_COUNT : last - 1;
    let wrong = cardsLeft;
    let total = 0;
    for (let rank = from; rank <= to; rank++) {
      const cards = unseen[rank]!;
      if (cards === 0) continue;
      unseen[rank] = cards - 1;
      total += cards * withBestPlay(rank, score + 1, drawn + digits[rank]!);
      unseen[rank] = cards;
      wrong -= cards;
    }
    return (total + wrong * TIMES_BY_SCORE[score]!) / cardsLeft;
  }

  function withBestPlay(last: number, score: number, drawn: number): number {
    if (score === ROW_LENGTH) return TIMES_BY_SCORE[score]!;
    if (score === ROW_LENGTH - 1) return returnOfLastGuess(sidesOf(unseen, last));
    let worth = known.get(drawn + last);
    if (worth === undefined) {
      const { higher, lower } = sidesOf(unseen, last);
      worth = Math.max(
        higher >= lower ? afterGuess('higher', last, score, drawn) : 0,
        lower >= higher ? afterGuess('lower', last, score, drawn) : 0,
      );
      known.set(drawn + last, worth);
    }
    return worth;
  }

  const last = lastRank(view);
  return { higher: afterGuess('higher', last, view.score, 0), lower: afterGuess('lower', last, view.score, 0) };
}

function lastRank({ cards }: CardSharkView): number {
  return cards.map(rankOf).at(-1) ?? 0;
}

/** Whether the cards seen lie alike on both sides of a 7, so that neither guess can return more. */
function isMirrored(unseen: Uint8Array, last: number): boolean {
  const mirror = (rank: number): number => RANK_COUNT + 1 - rank;
  return last === mirror(last) && unseen.every((cards, rank) => rank === 0 || cards === unseen[mirror(rank)]);
}

function betterReturn(view: CardSharkView): Guess {
  // This spares the longest search of all: that from an opening 7.
  if (isMirrored(unseenRanks(view.cards), lastRank(view))) return 'higher';
  const { higher, lower } = returnsOfGuesses(view);
  return lower - higher > ROUNDING ? 'lower' : 'higher';
}

export function unseenSides(view: CardSharkView): GuessAdvice['cards'] {
  return sidesOf(unseenRanks(view.cards), lastRank(view));
}

/** The best guess is the side with more unseen cards or, of equal sides, the one that returns more. */
export function adviseGuess(view: CardSharkView): GuessAdvice | null {
  if (!canGuess(view)) return null;
  const cards = unseenSides(view);
  const { higher, lower, equal } = cards;
  const unseen = higher + lower + equal;
  const best = higher === lower ? betterReturn(view) : higher > lower ? 'higher' : 'lower';
  return { unseen, cards, chances: { higher: higher / unseen, lower: lower / unseen, equal: equal / unseen }, best };
}
