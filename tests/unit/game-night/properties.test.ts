import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { NightMove } from '../../../src-shared/game-night/moves';
import { gameNight, type NightState } from '../../../src-shared/game-night/night';
import { startRound, unwind } from '../../../src-shared/game-night/round';
import type { NightView } from '../../../src-shared/game-night/view';
import { GAME_NUMBERS } from '../../../src-shared/games/random';
import { after, AGAIN, BACK, bet, dealt, enter, HIGHER, LOWER, ROLL, turnDown, withDice } from './support';

const PLAIN_MOVES = [...enter('card-shark'), ...enter('shut-the-box'), HIGHER, LOWER, ROLL, AGAIN, BACK];

function offeredBy(view: NightView): NightMove[] {
  const choices = view.screen === 'play' && view.round.game === 'shut-the-box' ? view.round.choices : [];
  const bets = [1, Math.ceil(view.purse / 3), view.purse].map(bet);
  const moves = [...PLAIN_MOVES, ...bets, ...choices.map((tiles) => turnDown(...tiles))];
  return moves.filter(({ type }) => view.legal.includes(type));
}

/** Forty nights of random legal moves, each as the states that it went through. */
const NIGHTS = fc
  .sample(
    fc.tuple(
      fc.integer({ min: GAME_NUMBERS.least, max: GAME_NUMBERS.most }),
      fc.array(fc.nat(), { minLength: 120, maxLength: 120 }),
    ),
    { seed: 221, numRuns: 40, unbiased: true },
  )
  .map(([gameNumber, picks]) => {
    const states = [gameNight.start(gameNumber)];
    for (const pick of picks) {
      const state = states[states.length - 1];
      const moves = offeredBy(gameNight.view(state));
      if (moves.length > 0) states.push(after(state, moves[pick % moves.length]));
    }
    return states;
  });
const STATES = NIGHTS.flat();

test('the random nights reach every screen', () => {
  const screens = new Set(STATES.map((state) => gameNight.view(state).screen));
  expect(screens).toEqual(new Set(['menu', 'rules', 'bet', 'play', 'result', 'end']));
});

test('gil is conserved, counted once, and never owed', () => {
  for (const states of NIGHTS) {
    let [purse, counted, sitting] = [50, 50, 0];
    for (const [index, state] of states.slice(1).entries()) {
      const [before, view] = [gameNight.view(states[index]), gameNight.view(state)];
      const staked = before.screen === 'bet' && 'stake' in view ? view.stake : 0;
      const paid = before.screen === 'play' && 'returned' in view ? view.stake * view.payout.times : 0;
      purse += paid - staked;
      sitting = view.screen === 'rules' ? 0 : sitting + paid - staked;
      for (const [name, amount] of Object.entries(gameNight.count(states[index], state))) {
        counted += name.endsWith('.returned') ? amount : name.endsWith('.staked') ? -amount : 0;
      }
      expect(view.purse).toBe(purse);
      expect(purse).toBeGreaterThanOrEqual(0);
      expect(counted).toBe(purse + (view.screen === 'play' ? view.stake : 0));
      expect('sitting' in view ? (view.sitting?.net ?? 0) : sitting).toBe(sitting);
    }
  }
});

test('only the moves on offer are accepted, and none alters the state that it is given', () => {
  const tiles = [[], [0], [13], [3, 3], [1, 2], [3, 5], [1, 2, 3], [1], [4], [7], [12]];
  const tried = [...PLAIN_MOVES, bet(1), bet(0), ...tiles.map((some) => turnDown(...some))];
  for (const state of STATES) {
    const saved = JSON.stringify(state);
    const offered = new Set(offeredBy(gameNight.view(state)).map((move) => JSON.stringify(move)));
    const accepted = tried.filter((move) => 'state' in gameNight.play(state, move));
    expect(accepted).toEqual(tried.filter((move) => offered.has(JSON.stringify(move))));
    expect(JSON.stringify(state)).toBe(saved);
  }
});

test('saving and loading changes nothing', () => {
  for (const state of STATES) expect(gameNight.schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
});

test('the cards and dice of a round depend on its number and the game number alone', () => {
  const rounds = STATES.flatMap(({ place, ...night }) => (place.at === 'round' ? [{ ...night, ...place }] : []));
  for (const { round, gameNumber, results } of rounds) {
    expect(unwind(round).dealt).toEqual(startRound(round.game, gameNumber, results.length + 1));
  }
  expect(startRound('card-shark', 1, 2)).not.toEqual(startRound('card-shark', 1, 1));
});

function withAnotherFuture(state: NightState): NightState {
  if (state.place.at !== 'round') return { ...state, gameNumber: 7 };
  const { round } = state.place;
  const changed =
    round.game === 'card-shark'
      ? { ...round, cards: round.cards.map((card, n) => (n > round.guesses.length ? (card + 1) % 52 : card)) }
      : {
          ...round,
          dice: round.dice.map((roll, n) => (n >= round.rolls ? ([7 - roll[0], 7 - roll[1]] as const) : roll)),
        };
  return { ...state, gameNumber: 7, place: { ...state.place, round: changed } };
}

test('neither the view nor the history depends on what is to come', () => {
  const shown = (state: NightState) => [gameNight.view(state), gameNight.history(state)];
  for (const state of STATES) expect(shown(withAnotherFuture(state))).toEqual(shown(state));
});

const CARDS = JSON.stringify(after(dealt('A 2 3 4 5 6 7 8 9 10 J'), HIGHER));
const DICE = JSON.stringify(after(withDice('35'), ROLL, turnDown(8)));
const results = (...rounds: number[][]) =>
  `"results":${JSON.stringify(rounds.map(([stake, score]) => ({ game: 'card-shark', stake, score })))}`;
const ONE_ROUND_ON = DICE.replace(results(), results([1, 0]));

test.each([
  ['a card twice', CARDS, '[12,0,', '[12,12,'],
  ['a 53rd card', CARDS, '[12,', '[52,'],
  ['a short row', CARDS, '[12,', '['],
  ['a guess after a wrong one', CARDS, '"higher"', '"lower","higher"'],
  ['a stake over the purse', CARDS, '"stake":10', '"stake":51'],
  ['no stake', CARDS, '"stake":10', '"stake":0'],
  ['no game number', CARDS, '"gameNumber":1', '"gameNumber":0'],
  ['a sitting longer than the night', CARDS, '"played":0', '"played":1'],
  ['a sitting at two games', ONE_ROUND_ON, '"played":0', '"played":1'],
  ['an earlier stake over the purse', CARDS, results(), results([51, 5])],
  ['eleven right guesses', CARDS, results(), results([1, 11])],
  ['play after the rent', CARDS, results(), results([50, 10], [75, 10])],
  ['a die of 7', DICE, '[3,5]', '[1,7]'],
  ['a tile that was not rolled', DICE, '[[8]]', '[[9]]'],
  ['a roll that was passed over', DICE, '"rolls":1', '"rolls":3'],
  ['a tile turned without a roll', DICE, '"rolls":1', '"rolls":0'],
])('a saved night with %s is not accepted', (_, saved, sound, damaged) => {
  const accepts = (text: string) => gameNight.schema.safeParse(JSON.parse(text)).success;
  expect([accepts(saved), accepts(saved.replace(sound, damaged))]).toEqual([true, false]);
});
