import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapesBelow } from '../../../../src-shared/crozzle/making/shapes';
import { scoreOf, sizeOf, standingFrom } from '../../../../src-shared/crozzle/making/standing';

const between = (min: number, max: number) => fc.integer({ min, max });
const SIZES = fc.record({ rows: between(2, 400), columns: between(2, 800) }).map(sizeOf);
const STANDINGS = fc.record({
  words: between(998, 1000),
  pieces: between(1, 500),
  size: SIZES,
  crossings: between(1, 8000),
});

test('a strip counts as two thirds as high as it is long', () => {
  expect([sizeOf({ rows: 10, columns: 12 }), sizeOf({ rows: 12, columns: 3 })]).toEqual([120, 96]);
});

test('a score keeps its standing, and goes by words, pieces, size and crossings in turn', () => {
  fc.assert(
    fc.property(STANDINGS, STANDINGS, between(0, 3), (one, any, equalFields) => {
      const other = { ...any, ...Object.fromEntries(Object.entries(one).slice(0, equalFields)) };
      const lead =
        one.words - other.words ||
        other.pieces - one.pieces ||
        other.size - one.size ||
        one.crossings - other.crossings;
      expect(Math.sign(scoreOf(one) - scoreOf(other))).toBe(Math.sign(lead));
      expect(standingFrom(scoreOf(one))).toEqual({ ...one });
    }),
    { seed: 1 },
  );
});

test('the boards below a size are wide, hold the longest word, and come roomiest first', () => {
  expect(shapesBelow(120, 11).map(({ rows, columns }) => `${rows} x ${columns}`)).toEqual([
    '9 x 13',
    '10 x 11',
    '9 x 12',
  ]);
  expect(shapesBelow(96, 12)).toEqual([]);
});
