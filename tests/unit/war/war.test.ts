import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARD_NAMES } from '../../../src-shared/cards/deck';
import { war, WAR_MOVE, type WarState } from '../../../src-shared/war/war';

const SEEDED = { seed: 26, numRuns: 200 };
const gameNumbers = fc.integer({ min: 1, max: 999_999_999 });
const handCounts = fc.integer({ min: 0, max: 26 });

function afterDraws(state: WarState, draws: number): WarState {
  if (draws === 0) return state;
  const outcome = war.play(state, 'draw');
  if ('refusal' in outcome) throw new Error(outcome.refusal);
  return afterDraws(outcome.state, draws - 1);
}

function deckStarting(...names: string[]): WarState {
  return {
    deck: [...new Set([...names.map((name) => CARD_NAMES.indexOf(name)), ...CARD_NAMES.keys()])],
    handsDealt: 0,
  };
}

test.each([
  ['Ace of clubs', 'King of spades', 'computer'],
  ['2 of spades', 'Ace of hearts', 'player'],
  ['9 of hearts', '10 of clubs', 'player'],
  ['Queen of clubs', 'Queen of spades', 'tie'],
])('the computer’s %s against the player’s %s: %s', (computer, player, winner) => {
  const { lastHand, wins } = war.view(afterDraws(deckStarting(computer, player), 1));
  expect(lastHand).toEqual({ computer: CARD_NAMES.indexOf(computer), player: CARD_NAMES.indexOf(player), winner });
  expect(wins).toEqual({ computer: 0, player: 0, tie: 0, [winner]: 1 });
});

test('points and ties add up to 26, and the result says who leads by how much', () => {
  const results = new Set<string | null>();
  const property = fc.property(gameNumbers, (gameNumber) => {
    const { wins, result } = war.view(afterDraws(war.start(gameNumber), 26));
    const lead = wins.player - wins.computer;
    expect(wins.computer + wins.player + wins.tie).toBe(26);
    expect(result).toContain(lead === 0 ? 'draw' : `${lead > 0 ? 'player' : 'computer'} won by ${Math.abs(lead)} hand`);
    results.add(result);
  });
  fc.assert(property, SEEDED);
  expect([...results]).toEqual(
    expect.arrayContaining(['The game is a draw.', 'The player won by 1 hand.', 'The computer won by 2 hands.']),
  );
});

test('Draw is the only move, and is refused exactly when the deck has been dealt', () => {
  const property = fc.property(gameNumbers, handCounts, (gameNumber, hands) => {
    const state = afterDraws(war.start(gameNumber), hands);
    expect('refusal' in war.play(state, 'draw')).toBe(hands === 26);
    expect(war.isOver(state)).toBe(hands === 26);
    expect(war.standing(state) === null).toBe(hands === 0 || hands === 26);
    expect(war.history(state)).toHaveLength(hands);
  });
  fc.assert(property, SEEDED);
  expect(['draw', 'shuffle', 1, null].filter((move) => WAR_MOVE.safeParse(move).success)).toEqual(['draw']);
});

test('saving and then loading changes nothing', () => {
  const property = fc.property(gameNumbers, handCounts, (gameNumber, hands) => {
    const state = afterDraws(war.start(gameNumber), hands);
    expect(war.schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
  });
  fc.assert(property, SEEDED);
});

test('the view does not depend on the cards to come', () => {
  const property = fc.property(gameNumbers, handCounts, (gameNumber, hands) => {
    const state = afterDraws(war.start(gameNumber), hands);
    const deck = [...state.deck.slice(0, 2 * hands), ...state.deck.slice(2 * hands).toReversed()];
    expect(war.view({ ...state, deck })).toEqual(war.view(state));
  });
  fc.assert(property, SEEDED);
});

const { deck } = war.start(1);
test.each([
  ['a card twice', { deck: deck.with(0, deck[1]), handsDealt: 0 }],
  ['a card short', { deck: deck.slice(1), handsDealt: 0 }],
  ['an unknown card', { deck: deck.with(0, 52), handsDealt: 0 }],
  ['27 hands', { deck, handsDealt: 27 }],
  ['half a hand', { deck, handsDealt: 0.5 }],
])('a state with %s is refused', (_, state) => {
  expect(war.schema.safeParse(state).success).toBe(false);
});

test('a hand ties with chance 3/51', () => {
  const games = 2000;
  const ties = Array.from(
    { length: games },
    (_, game) => war.view({ ...war.start(game + 1), handsDealt: 26 }).wins.tie,
  );
  const [hands, chance] = [26 * games, 3 / 51];
  const standardError = Math.sqrt((chance * (1 - chance)) / hands);
  expect(Math.abs(ties.reduce((sum, tie) => sum + tie) / hands - chance)).toBeLessThan(4 * standardError);
});

test('game 221 is the same for ever, because players share numbers', () => {
  expect(war.start(221).deck.join(' ')).toMatchInlineSnapshot(
    `"15 1 36 26 4 11 0 21 16 49 20 19 12 35 46 39 51 14 25 41 34 42 3 50 45 2 6 47 43 44 30 38 28 40 27 32 7 5 10 24 13 23 18 37 31 48 8 9 22 17 29 33"`,
  );
});
