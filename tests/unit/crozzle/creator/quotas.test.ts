import { expect, test } from 'vitest';
import { MOST_LETTERS, MOST_WORDS } from '../../../../src-shared/crozzle/creator/capacity';
import { stockOf } from '../../../../src-shared/crozzle/creator/stock';
import { judge } from '../../../../src-shared/crozzle/judging/judge';
import { LEVELS } from '../../../../src-shared/crozzle/rules/levels';
import { bothWays, range } from '../../../../src-shared/crozzle/rules/rules';
import { MAX_POINTS } from '../../../../src-shared/crozzle/rules/schema';
import { expectValid, sampleAt, search } from './puzzles';

const NAMES = sampleAt('EXTREME');
const under = (change, size = {}) => ({ ...NAMES, ...size, rules: { ...LEVELS.EXTREME, ...change } });
const VICTOR = { text: 'VICTOR', row: 1, column: 2, direction: 'across' } as const;

test.each([
  { crossings: bothWays(range(2)) },
  { crossings: { across: range(3, 4), down: range(1, 2) } },
  { crossings: bothWays(range(0, 0)), groups: range(12) },
  { words: { across: range(9, 9), down: range(4, 4) } },
  { groups: range(4, 4), wordsMayTouch: false },
  { repeats: range(3, 4) },
])('the annealer meets %j, also around a locked word', (change) => {
  const puzzle = under(change);
  expectValid(puzzle, search({ puzzle, seed: 1 }, 4000));
  const found = search({ puzzle, seed: 1, start: ['', '  VICTOR'], locked: [VICTOR] }, 4000);
  expectValid(puzzle, found);
  expect(judge(puzzle, found.cells).words).toContainEqual(VICTOR);
});

test('a start with too many words is cut down', () => {
  const start = search({ puzzle: NAMES, seed: 1 }, 500)?.cells;
  const puzzle = under({ words: bothWays(range(0, 3)) });
  expect(judge(puzzle, start).valid).toBe(false);
  expectValid(puzzle, search({ puzzle, seed: 1, start }, 4000));
});

test('two words fill a grid where they may be repeated, and the one with more points stands more often', () => {
  const rules = { ...LEVELS.EXTREME, wordPoints: 'own', repeats: range(1) };
  const puzzle = { rules, rows: 11, columns: 11, words: ['ABA', 'ACA'], ownPoints: { ABA: 1, ACA: 100 } };
  const found = search({ puzzle, seed: 1 }, 3000);
  expectValid(puzzle, found);
  const standings = (word) => judge(puzzle, found.cells).words.filter(({ text }) => text === word).length;
  expect(standings('ACA')).toBeGreaterThan(10 + standings('ABA'));
});

test.each([
  { rows: 400, columns: 800 },
  { rows: 800, columns: 400 },
])('the far corner of $rows × $columns is used, at the highest points', (size) => {
  const most = Array(26).fill(MAX_POINTS);
  const puzzle = under({ wordPoints: MAX_POINTS, plainPoints: most, crossingPoints: most, repeats: range(1) }, size);
  const corner = { ...VICTOR, row: size.rows - 1, column: size.columns - 6 };
  const found = search({ puzzle, seed: 1, locked: [corner] }, 1000);
  expectValid(puzzle, found);
  expect(judge(puzzle, found.cells).words).toContainEqual(corner);
});

test('a list that is too large for the kernel is cut to fit, but keeps the words of the start', () => {
  const spell = (number) => number.toString(10).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit]);
  const [many, long] = [5, 800].map((length) => {
    const words = Array.from({ length: 5000 }, (_, number) => spell(number).padStart(length, 'Z'));
    const stock = stockOf({ rules: LEVELS.HARD, rows: 400, columns: 800, words }, [{ ...VICTOR, text: words[1000] }]);
    expect(stock).toContain(words[1000]);
    return stock;
  });
  expect([many.length, long.join('').length]).toEqual([MOST_WORDS, MOST_LETTERS]);
});
