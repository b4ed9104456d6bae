import { describe, expect, test } from 'vitest';
import { canGuess, dealCards, rankOf, viewCards } from '../../../src-shared/game-night/card-shark';
import { adviseGuess, returnsOfGuesses, unseenSides } from '../../../src-shared/game-night/coach/card-shark';
import {
  adviseChoices,
  BEST_RETURN,
  FEWEST_TILES,
  SHUT_BOX,
  worthOfTiles,
} from '../../../src-shared/game-night/coach/shut-the-box';
import type { Guess } from '../../../src-shared/game-night/moves';
import { awaitedMove, playRound, startRound, viewRound } from '../../../src-shared/game-night/round';
import { payoutFor } from '../../../src-shared/game-night/rules';
import { ALL_TILES, viewBox } from '../../../src-shared/game-night/shut-the-box';
import { generatorFor } from '../../../src-shared/games/random';
import { cardsOf, ROLL, turnDown } from './support';

/** These cards, each guessed rightly. */
function seen(ranks: string) {
  const cards = cardsOf(ranks);
  const guesses = cards.slice(1).map((card, n): Guess => (rankOf(card) > rankOf(cards[n]) ? 'higher' : 'lower'));
  return viewCards({ game: 'card-shark', cards, guesses });
}

/** How far the mean of the samples is from the expected one, in standard errors. */
function errorsFrom(expected: number, samples: number[]) {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return (Math.abs(mean - expected) * samples.length) / Math.sqrt(squares);
}

const RANKS = Array.from({ length: 13 }, (_, n) => n + 1);

/** The return of a guess after these ranks, found the slow way. */
function tryAll(ranks: number[], guess: Guess): number {
  const left = (rank: number, among: number[]) => 4 - among.filter((other) => other === rank).length;
  const returns = RANKS.filter((rank) => left(rank, ranks) > 0).map((rank) => {
    const last = ranks[ranks.length - 1];
    const isRight = guess === 'higher' ? rank > last : rank < last;
    if (!isRight) return left(rank, ranks) * payoutFor('card-shark', ranks.length - 1).times;
    if (ranks.length === 10) return left(rank, ranks) * 3;
    const next = [...ranks, rank];
    const lead = RANKS.reduce((sum, other) => sum + Math.sign(other - rank) * left(other, next), 0);
    return left(rank, ranks) * Math.max(lead >= 0 ? tryAll(next, 'higher') : 0, lead <= 0 ? tryAll(next, 'lower') : 0);
  });
  return returns.reduce((sum, times) => sum + times, 0) / (52 - ranks.length);
}

describe('Card Shark', () => {
  test('the chances count the unseen cards', () => {
    expect(adviseGuess(seen('5 K A 5'))).toEqual({
      unseen: 48,
      cards: { higher: 31, lower: 15, equal: 2 },
      chances: { higher: 31 / 48, lower: 15 / 48, equal: 2 / 48 },
      best: 'higher',
    });
    expect(adviseGuess(seen('K'))).toMatchObject({ cards: { higher: 0, lower: 48 }, best: 'lower' });
    expect(adviseGuess(seen('7 7'))).toBeNull();
  });

  test.each(['A 8 A 9 A 10 7', 'K 6 K 5 K 4 7'])('after %s the better return decides between equal sides', (ranks) => {
    const view = seen(ranks);
    const [higher, lower] = [tryAll(view.cards.map(rankOf), 'higher'), tryAll(view.cards.map(rankOf), 'lower')];
    expect(returnsOfGuesses(view)).toEqual({ higher: expect.closeTo(higher, 12), lower: expect.closeTo(lower, 12) });
    expect(unseenSides(view).higher).toBe(unseenSides(view).lower);
    expect(higher).not.toBeCloseTo(lower, 9);
    expect(adviseGuess(view)?.best).toBe(higher > lower ? 'higher' : 'lower');
  });

  test('where both sides return the same, rounding does not pick one', () => {
    expect(['A 8 A 8 A 8 3 Q 7', 'K 6 K 6 K 6 J 2 7'].map((ranks) => adviseGuess(seen(ranks))?.best)).toEqual([
      'higher',
      'higher',
    ]);
  });

  test('seeded play has the stated chances', () => {
    const times = Array.from({ length: 20_000 }, (_, n) => {
      let round = dealCards(generatorFor(n + 1));
      for (let view = viewCards(round); canGuess(view); view = viewCards(round)) {
        // Weighing equal sides is slow, and moves these chances by millionths only.
        const { higher, lower } = unseenSides(view);
        const guess = lower === higher ? 'higher' : (adviseGuess(view)?.best ?? 'higher');
        round = { ...round, guesses: [...round.guesses, guess] };
      }
      return payoutFor('card-shark', viewCards(round).score).times;
    });
    for (const [paid, chance] of [0.830533, 0.087347, 0.054369, 0.027752].entries()) {
      expect(
        errorsFrom(
          chance,
          times.map((each) => Number(each === paid)),
        ),
      ).toBeLessThan(3.5);
    }
    expect(errorsFrom(0.27934, times)).toBeLessThan(3.5);
  });
});

describe('Shut the Box', () => {
  test.each([
    ['the best return', BEST_RETURN, 1.119993283],
    ['a shut box', SHUT_BOX, 0.008229994],
    ['the fewest tiles', FEWEST_TILES, -4.030684189],
  ])('play for %s has its exact worth', (_, objective, worth) => {
    expect(worthOfTiles(ALL_TILES, objective)).toBeCloseTo(worth, 9);
  });

  test('each choice is worth the tiles that it leaves', () => {
    const view = { ...viewBox({ game: 'shut-the-box', dice: [[1, 2]], rolls: 1, turned: [] }), up: [1, 2] };
    expect(adviseChoices({ ...view, choices: [[1], [2], [1, 2]] })).toEqual([
      { tiles: [1], worth: expect.closeTo(2 + 12 / 36, 12), best: false },
      { tiles: [2], worth: expect.closeTo(2 + 11 / 36, 12), best: false },
      { tiles: [1, 2], worth: 3, best: true },
    ]);
  });

  test('seeded play by the coach returns what the coach expects', () => {
    const times = Array.from({ length: 2000 }, (_, n) => {
      let round = startRound('shut-the-box', n + 1, 1);
      while (round.game === 'shut-the-box' && awaitedMove(round)) {
        const choice = adviseChoices(viewBox(round)).find(({ best }) => best);
        const next = playRound(round, choice ? turnDown(...choice.tiles) : ROLL);
        if (!next) throw new Error('The coach advised an illegal move.');
        round = next;
      }
      return payoutFor('shut-the-box', viewRound(round).score).times;
    });
    expect(errorsFrom(1.119993283, times)).toBeLessThan(3.5);
  });
});
