import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, test } from 'vitest';
import { CARD_IMAGES, CARD_NAMES, CARD_VALUES, shuffledDeck } from '../../../src-shared/cards/deck';
import { GAME_NUMBERS, generatorFor } from '../../../src-shared/games/random';

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** How far the counts are from even, in standard deviations of chi-squared. */
function unevenness(cells: number[], cellCount: number, freedom = cellCount - 1, scale = 1) {
  const counts = upTo(cellCount).fill(0);
  for (const cell of cells) counts[cell]++;
  const expected = cells.length / cellCount;
  const chiSquared = scale * counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

test('the parallel arrays describe the same 52 cards', () => {
  expect([new Set(CARD_NAMES).size, new Set(CARD_IMAGES).size, CARD_VALUES.length]).toEqual([52, 52, 52]);
  expect([0, 21, 35, 51].map((card) => [CARD_NAMES[card], CARD_VALUES[card], CARD_IMAGES[card]])).toEqual([
    ['2 of clubs', 2, '2_of_clubs.png'],
    ['10 of diamonds', 10, '10_of_diamonds.png'],
    ['Jack of hearts', 11, 'jack_of_hearts.png'],
    ['Ace of spades', 14, 'ace_of_spades.png'],
  ]);
});

test('a shuffle is a permutation', () => {
  fc.assert(
    fc.property(fc.integer({ min: GAME_NUMBERS.least, max: GAME_NUMBERS.most }), (gameNumber) => {
      expect(shuffledDeck(generatorFor(gameNumber)).toSorted((a, b) => a - b)).toEqual(upTo(52));
    }),
    { seed: 221 },
  );
});

test('a game number keeps its deck', () => {
  expect(shuffledDeck(generatorFor(221)).join(' ')).toMatchInlineSnapshot(
    `"15 1 36 26 4 11 0 21 16 49 20 19 12 35 46 39 51 14 25 41 34 42 3 50 45 2 6 47 43 44 30 38 28 40 27 32 7 5 10 24 13 23 18 37 31 48 8 9 22 17 29 33"`,
  );
});

const oneGenerator = generatorFor(1);

describe.each([
  ['one generator', () => oneGenerator],
  ['the lowest game numbers', (n: number) => generatorFor(GAME_NUMBERS.least + n)],
  ['the highest game numbers', (n: number) => generatorFor(GAME_NUMBERS.most - n)],
  ['the streams of one game', (n: number) => generatorFor(1, 1, n)],
])('over %s', (_, generator) => {
  test('every card is as likely in every place', () => {
    const cells = upTo(5000).flatMap((n) => shuffledDeck(generator(n)).map((card, place) => card * 52 + place));
    // A deck holds each card once, which takes freedom from the table and widens its spread.
    expect(unevenness(cells, 52 * 52, 51 * 51, 51 / 52)).toBeLessThan(4);
  });

  test.each([16, 52])("a first draw of %i says nothing of its neighbour's", (sides) => {
    const first = (n: number) => uniformInt(generator(n), 0, sides - 1);
    const pairs = upTo(30_000).map((n) => first(2 * n) * sides + first(2 * n + 1));
    expect(unevenness(pairs, sides * sides)).toBeLessThan(4);
  });
});

test('no game number repeats the stream of another', () => {
  const keys = upTo(40).flatMap((a) => [
    [a],
    ...upTo(40).flatMap((b) => [
      [a, b],
      [a, 1, b],
      [a, 2, b],
    ]),
  ]);
  const states = keys.map(([gameNumber, ...stream]) =>
    generatorFor(gameNumber + 1, ...stream)
      .getState()
      .join(),
  );
  expect(new Set(states).size).toBe(keys.length);
});
