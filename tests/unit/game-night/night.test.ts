import { describe, expect, test } from 'vitest';
import { gameNight } from '../../../src-shared/game-night/night';
import { payoutFor } from '../../../src-shared/game-night/rules';
import { after, AGAIN, BACK, bet, dealt, enter, HIGHER, LOWER, ROLL, turnDown, viewAfter, withDice } from './support';

const RISING = 'A 2 3 4 5 6 7 8 9 10 J';
const higher = (times: number) => Array.from({ length: times }, () => HIGHER);
const atTheBet = after(gameNight.start(221), ...enter('card-shark'));

describe('a bet', () => {
  test.each([
    ['0', 'That bet is too small.'],
    ['-5', 'That bet is too small.'],
    ['2.5', 'A bet cannot have a fraction or a separator.'],
    ['2,5', 'A bet cannot have a fraction or a separator.'],
    ['1/2', 'A bet cannot have a fraction or a separator.'],
    ['ten', 'A bet is written in digits alone.'],
    ['1e1', 'A bet is written in digits alone.'],
    ['0x10', 'A bet is written in digits alone.'],
    ['1 0', 'A bet is written in digits alone.'],
    ['2²', 'A bet is written in digits alone.'],
    ['', 'You have not entered a bet.'],
    ['  ', 'You have not entered a bet.'],
    ['51', 'That is more than your purse holds.'],
    ['9'.repeat(30), 'That is more than your purse holds.'],
  ])('of "%s" is refused', (text, fault) => {
    expect(gameNight.play(atTheBet, bet(text))).toEqual({
      refusal: `${fault} Bet a whole number of gil from 1 to 50.`,
    });
  });

  test.each([
    ['1', 1],
    ['50', 50],
    [' 12 ', 12],
    ['007', 7],
    ['１２', 12],
  ])('of "%s" stakes %i', (text, stake) => {
    expect(viewAfter(atTheBet, bet(text))).toMatchObject({ screen: 'play', stake, purse: 50 - stake });
  });

  test('can be left at no cost until it is placed', () => {
    expect(after(atTheBet, BACK)).toEqual(gameNight.start(221));
    expect(gameNight.play(after(atTheBet, bet(5)), BACK)).toHaveProperty('refusal');
  });
});

describe('Card Shark', () => {
  test.each([0, 0, 0, 0, 0, 10, 10, 20, 20, 20].map((returned, right) => [right, returned]))(
    '%i right guesses return %i for 10',
    (right, returned) => {
      const view = viewAfter(dealt(RISING), ...higher(right), LOWER);
      expect(view).toMatchObject({ screen: 'result', returned, purse: 40 + returned, round: { score: right } });
    },
  );

  test('the tenth right guess ends the round, and pays triple', () => {
    expect(viewAfter(dealt(RISING), ...higher(10))).toMatchObject({ screen: 'result', returned: 30, purse: 70 });
  });

  test.each([HIGHER, LOWER])('an equal rank makes $guess wrong', (guess) => {
    const view = viewAfter(dealt('7 7 A 2 3 4 5 6 8 9 10'), guess);
    expect(view).toMatchObject({ screen: 'result', round: { score: 0 } });
    expect(view.announcement).toContain('The 7 of diamonds is of equal rank. Wrong.');
  });
});

describe('Shut the Box', () => {
  test('pays by the tiles left up', () => {
    const times = Array.from({ length: 13 }, (_, up) => payoutFor('shut-the-box', up).times);
    expect(times).toEqual([3, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]);
  });

  test.each([
    ['53', [ROLL], [[8], [3], [5], [3, 5]]],
    ['33', [ROLL], [[6], [3]]],
    ['33 35', [ROLL, turnDown(3), ROLL], [[8], [5]]],
  ])('the rolls %s offer their choices', (rolls, moves, choices) => {
    expect(viewAfter(withDice(rolls), ...moves)).toMatchObject({ legal: ['turn-down'], round: { choices } });
  });

  test('a roll that leaves no move ends the round, and stays on show', () => {
    const view = viewAfter(withDice('12 21'), ROLL, turnDown(2, 1), ROLL, turnDown(3), ROLL);
    expect(view).toMatchObject({ screen: 'result', returned: 0, round: { dice: [1, 1], score: 9 } });
  });

  test('the box can be shut one tile at a time', () => {
    const moves = Array.from({ length: 12 }, (_, n) => [ROLL, turnDown(n + 1)]).flat();
    const view = viewAfter(withDice('11 11 12 13 14 15 16 26 36 46 56 66'), ...moves);
    expect(view).toMatchObject({ screen: 'result', returned: 30, round: { up: [] } });
  });
});

describe('a night', () => {
  test.each([
    [150, 75, { screen: 'end', ending: 'rent', purse: 300, legal: [], round: { score: 10 } }],
    [149, 75, { screen: 'result', purse: 299 }],
  ])('ends at 300 gil and not below: a purse of %i wins triple on %i', (purse, stake, expected) => {
    const won = { game: 'card-shark', stake: 50, score: 10 } as const;
    const results = [won, { ...won, stake: 1, score: purse === 150 ? 5 : 0 }];
    expect(viewAfter({ ...dealt(RISING, stake), results }, ...higher(10))).toMatchObject(expected);
  });

  test('ends in ruin only when the last stake is lost', () => {
    const allIn = dealt(RISING, 50);
    expect([gameNight.isOver(allIn), gameNight.standing(allIn)]).toEqual([
      false,
      '0 gil in the purse, 50 on Card Shark',
    ]);
    const lost = after(allIn, LOWER);
    expect(gameNight.view(lost)).toMatchObject({ screen: 'end', ending: 'ruin', purse: 0, legal: [] });
    expect([gameNight.isOver(lost), gameNight.standing(lost)]).toEqual([true, null]);
    const counted = Object.entries(gameNight.count(allIn, lost)).filter(([, count]) => count !== 0);
    expect(counted.map(([name, count]) => [gameNight.statistics[name], count])).toEqual([
      ['Card Shark: rounds', 1],
      ['Card Shark: paid nothing', 1],
      ['Card Shark: gil staked', 50],
      ['Nights that emptied the purse', 1],
    ]);
  });

  test('shows the winnings of a sitting once, on leaving it', () => {
    const left = after(dealt(RISING), ...higher(10), AGAIN, BACK);
    expect(gameNight.view(left).announcement).toBe(
      'You won 20 gil in 1 round of Card Shark. Your purse holds 70 gil. You need 230 more for the rent.',
    );
    expect(viewAfter(left, ...enter('shut-the-box'), BACK)).toMatchObject({ sitting: null, purse: 70 });
  });

  test('opens with a welcome that names the show and the rent, and says that the money is imaginary', () => {
    expect(gameNight.view(gameNight.start(1)).announcement).toMatch(
      /Welcome to 221 Game Night.*rent is 300.*imaginary/,
    );
    expect(viewAfter(dealt(RISING), LOWER, BACK).announcement).not.toContain('Welcome');
  });

  test('ends with the purse after each round, and the winnings of the last sitting', () => {
    const results = [{ game: 'shut-the-box', stake: 50, score: 0 } as const];
    const view = viewAfter({ ...dealt(RISING, 80), results }, ...higher(10));
    expect(view).toMatchObject({ rounds: 2, purses: [50, 150, 310], sitting: { rounds: 1, net: 160 } });
    expect(view.announcement).toMatch(/After 2 rounds you have 310 gil.* You won 160 gil in 1 round of Card Shark/);
  });

  test('offers the last bet, in either game, while the purse covers it', () => {
    expect(gameNight.view(atTheBet)).toMatchObject({ lastBet: null });
    expect(viewAfter(dealt(RISING, 25), LOWER, AGAIN)).toMatchObject({ lastBet: 25 });
    expect(viewAfter(dealt(RISING, 25), LOWER, BACK, ...enter('shut-the-box'))).toMatchObject({ lastBet: 25 });
    expect(viewAfter(dealt(RISING, 26), LOWER, AGAIN)).toMatchObject({ lastBet: null });
  });

  test('keeps a history', () => {
    const won = after(dealt(RISING), ...higher(10));
    expect(gameNight.history({ ...after(withDice('35'), ROLL), results: after(won, BACK).results })).toEqual([
      'Round 1, Card Shark. 10 right guesses: triple, so your 10 gil returns 30. Your purse holds 70 gil.',
      'Round 2, Shut the Box. You bet 10 gil.',
      'All 12 tiles are up.',
      'You rolled 3 and 5. Turn down 8, or 3, or 5, or 3 and 5.',
    ]);
  });

  test('a game number keeps its cards and dice', () => {
    const roundOf = (game: 'card-shark' | 'shut-the-box') =>
      JSON.stringify(after(gameNight.start(221), ...enter(game), bet(1)).place);
    expect(roundOf('card-shark')).toMatchInlineSnapshot(
      `"{"at":"round","played":0,"stake":1,"round":{"game":"card-shark","cards":[51,32,9,35,38,48,4,19,12,25,34],"guesses":[]}}"`,
    );
    expect(roundOf('shut-the-box')).toMatchInlineSnapshot(
      `"{"at":"round","played":0,"stake":1,"round":{"game":"shut-the-box","dice":[[2,6],[2,3],[6,1],[3,2],[4,2],[3,4],[5,6],[2,5],[3,4],[6,6],[4,3],[4,2]],"rolls":0,"turned":[]}}"`,
    );
  });
});
