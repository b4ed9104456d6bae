import { describe, expect, test } from 'vitest';
import { gridOf } from '../../bench/creator/other-program.mjs';
import { compare, summarizeScores, summarizeShares } from '../../bench/creator/summary.mjs';
import { countWords } from '../../bench/limits/checks.mjs';
import { commonLists, seriesOf } from '../../bench/plot/series.mjs';
import { drawPlot } from '../../bench/plot/svg.mjs';
import { standardError } from '../../bench/support/statistics.mjs';

const runsOf = (scores, seconds) => scores.map((score) => ({ score, seconds }));
const result = (name, best, ours, other = []) => ({ name, best, ours: runsOf(ours, 1), other: runsOf(other, 2) });

describe('the statistics', () => {
  test('a standard error needs two samples', () => {
    expect(standardError([1, 3])).toBe(1);
    expect(standardError([1])).toBeNaN();
  });

  test('shares are capped, a tie is a match, and a list without a best counts only in the total', () => {
    const results = [result('a', 100, [120]), result('b', 200, [200]), result('c', 100, [91]), result('d', null, [7])];
    expect(summarizeShares(results, 'ours')).toMatchObject({
      lists: 3,
      mean: expect.closeTo(0.98, 9),
      lowest: 0.91,
      lowestName: 'c',
      matched: 2,
    });
    expect(summarizeScores(results, 'ours').total).toBe(418);
    expect(summarizeShares(results.slice(3), 'ours')).toBeNull();
  });

  test('the noise of seeds leaves out how the lists differ', () => {
    const results = [result('a', 100, [47, 53]), result('b', 100, [86, 94])];
    expect(summarizeShares(results, 'ours')).toMatchObject({
      seedError: expect.closeTo(0.025, 9),
      listError: expect.closeTo(0.2, 9),
    });
    expect(summarizeScores(results, 'ours').totalSeedError).toBeCloseTo(5, 9);
  });

  test('two programs are compared list by list', () => {
    expect(compare([result('a', 100, [55], [50]), result('b', 100, [99], [90])])).toEqual({
      scoreRatio: 1.1,
      scoreRatioError: expect.closeTo(0, 9),
      timeRatio: 0.5,
      shareGain: expect.closeTo(0.07, 9),
      shareGainError: expect.closeTo(0.02, 9),
    });
  });
});

test("another program's grid is padded but never cut", () => {
  expect(gridOf('12 0.1\nAB\n.C\n', { rows: 3, columns: 3 })).toEqual(['AB ', ' C ', '   ']);
  expect(gridOf('12\nABC\nD\n', { rows: 1, columns: 2 })).toEqual(['ABC', 'D ']);
});

test('words are counted across and down', () => {
  expect(countWords(['CAT', 'O O', 'W  '])).toBe(3);
  expect(countWords([])).toBe(0);
});

test('a plot uses only the lists in common, and keeps names as text', () => {
  const runs = [
    { settings: { threads: 2 }, results: [result('a', 100, [10], [10]), result('b', 100, [90], [80])] },
    { settings: { threads: 2 }, results: [result('b', 100, [95])] },
  ];
  const series = seriesOf(runs, commonLists(runs), '<beam>');
  expect(series.map(({ name, points }) => [name, points.map(({ share }) => share)])).toEqual([
    ['Parlour, 2 threads', [0.9, 0.95]],
    ['<beam>', [0.8]],
  ]);
  expect(drawPlot('Title', series)).toContain('>&#60;beam&#62;</text>');
});
