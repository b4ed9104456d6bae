import { expect, test } from 'vitest';
import { adviseBet, chanceOfBet } from '../../../src-shared/game-night/coach/bets';
import { CHANCES_OF_CARD_RETURNS } from '../../../src-shared/game-night/coach/card-shark';
import { adviseChoices, chancesOfBoxReturns } from '../../../src-shared/game-night/coach/shut-the-box';
import { payoutFor } from '../../../src-shared/game-night/rules';
import { ALL_TILES, choicesOf } from '../../../src-shared/game-night/shut-the-box';
import type { Tiles } from '../../../src-shared/game-night/view';

const closeTo = (chances: readonly number[]) => chances.map((chance) => expect.closeTo(chance, 13));

test.each([
  ['shut-the-box', 50, 31, '0.414133'],
  ['shut-the-box', 50, 50, '0.412235'],
  ['card-shark', 50, 50, '0.090432'],
  ['shut-the-box', 150, 75, '0.787818'],
] as const)('on %s with %i gil, a bet of %i makes the rent in time with chance %s', (game, purse, stake, chance) => {
  expect(chanceOfBet(game, purse, stake).toFixed(6)).toBe(chance);
});

test('the bet advised is the best of all, from every purse', () => {
  expect([50, 150].map((purse) => adviseBet('shut-the-box', purse).stake)).toEqual([31, 75]);
  for (let purse = 1; purse < 300; purse++) {
    for (const game of ['card-shark', 'shut-the-box'] as const) {
      const chances = Array.from({ length: purse }, (_, less) => chanceOfBet(game, purse, less + 1));
      const { stake, chance } = adviseBet(game, purse);
      expect([chances[stake - 1], Math.max(...chances)]).toEqual([chance, expect.closeTo(chance, 11)]);
    }
  }
});

test('to take the advised bet in every round is slower than the stated chance, and surer in the end', () => {
  const returns = chancesOfBoxReturns();
  const stakes = Array.from({ length: 300 }, (_, purse) => purse && adviseBet('shut-the-box', purse).stake);
  const chanceWithin = (rounds: number) => {
    let later = stakes.map(() => 0);
    for (let round = 0; round < rounds; round++) {
      const from = (purse: number) => (purse >= 300 ? 1 : later[purse]);
      later = stakes.map((stake, purse) =>
        returns.reduce((sum, chance, times) => sum + chance * from(purse + (times - 1) * stake), 0),
      );
    }
    return later[50].toFixed(3);
  };
  expect([20, 200].map(chanceWithin)).toEqual(['0.199', '0.694']);
});

test.each([0, -1])('the advice on bets assumes the moves that the coach marks as best (tie at %i)', (tie) => {
  const FACES = [1, 2, 3, 4, 5, 6];
  const known = new Map<string, number[]>();
  function chancesFrom(up: Tiles): number[] {
    const chances = known.get(String(up)) ?? [0, 0, 0, 0];
    if (known.has(String(up))) return chances;
    for (const dice of FACES.flatMap((first) => FACES.map((second) => [first, second] as const))) {
      const choices = choicesOf(dice).filter((tiles) => tiles.every((tile) => up.includes(tile)));
      const advice = adviseChoices({ game: 'shut-the-box', up, dice, rolls: 1, choices, score: up.length });
      const move = advice.filter(({ best }) => best).at(tie);
      const next = move && chancesFrom(up.filter((tile) => !move.tiles.includes(tile)));
      if (next) next.forEach((chance, times) => (chances[times] += chance / 36));
      else chances[payoutFor('shut-the-box', up.length).times] += 1 / 36;
    }
    known.set(String(up), chances);
    return chances;
  }
  expect(chancesOfBoxReturns()).toEqual(closeTo(chancesFrom(ALL_TILES)));
});

const meanOf = (chances: number[]) => chances[1] + 2 * chances[2] + 3 * chances[3];

/** Goes through every position, guessing the side with more unseen cards or, of equal sides, the better. */
function chancesOfCardReturns() {
  const unseen = Array.from({ length: 13 }, () => 4);
  const pays = Array.from({ length: 11 }, (_, score) => payoutFor('card-shark', score).times);
  const digits = unseen.map((_, rank) => 13 * 5 ** rank);
  const known = new Map<number, number[]>();

  function guess(side: number, last: number, score: number, drawn: number) {
    const chances = [0, 0, 0, 0];
    for (let rank = 0; rank < 13; rank++) {
      const share = unseen[rank] / (51 - score);
      const isRight = Math.sign(rank - last) === side;
      if (!isRight || score === 9) chances[pays[score + Number(isRight)]] += share;
      else if (share > 0) {
        const next = draw(rank, score + 1, drawn);
        for (let times = 0; times < 4; times++) chances[times] += share * next[times];
      }
    }
    return chances;
  }

  function draw(rank: number, score: number, before: number) {
    const drawn = before + digits[rank];
    let chances = score < 9 ? known.get(drawn + rank) : undefined;
    if (chances) return chances;
    unseen[rank]--;
    let lead = 0;
    for (let other = 0; other < 13; other++) lead += Math.sign(other - rank) * unseen[other];
    chances = guess(lead < 0 ? -1 : 1, rank, score, drawn);
    const lower = lead === 0 ? guess(-1, rank, score, drawn) : chances;
    if (meanOf(lower) - meanOf(chances) > 1e-12) chances = lower;
    unseen[rank]++;
    if (score < 9) known.set(drawn + rank, chances);
    return chances;
  }

  const openings = unseen.map((_, rank) => draw(rank, 0, 0));
  return [0, 1, 2, 3].map((times) => openings.reduce((sum, chances) => sum + chances[times] / 13, 0));
}

test(
  'the chances of Card Shark are those of every position, played by the rule of the coach',
  { timeout: 120_000 },
  () => {
    expect(CHANCES_OF_CARD_RETURNS).toEqual(closeTo(chancesOfCardReturns()));
  },
);
