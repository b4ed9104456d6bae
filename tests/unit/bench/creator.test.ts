import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { wordListsIn } from '../../../scripts/setup/word-lists.mjs';
import { freshLists, LEVEL_NAMES } from '../../bench/creator/fresh-lists';
import { gridOf } from '../../bench/creator/other-program.mjs';
import { byLevel, compare, summarizeScores, summarizeShares } from '../../bench/creator/summary.mjs';
import { countWords } from '../../bench/limits/checks.mjs';
import { commonLists, seriesOf } from '../../bench/plot/series.mjs';
import { drawPlot } from '../../bench/plot/svg.mjs';
import { inTurn, standardError } from '../../bench/support/statistics.mjs';

const runsOf = (scores, seconds) => scores.map((score) => ({ score, seconds, cpuSeconds: 2 * seconds }));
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
      score: { ratio: 1.1, error: expect.closeTo(0, 9) },
      time: { ratio: 0.5, error: 0 },
      cpuTime: { ratio: 0.5, error: 0 },
      shareGain: expect.closeTo(0.07, 9),
      shareGainError: expect.closeTo(0.02, 9),
    });
  });

  test('each level has its own ratio of totals, with its own error', () => {
    const at = (level, ours, other) => ({ ...result('list', null, [ours], [other]), level });
    const results = [at('HARD', 90, 100), at('EASY', 20, 10), at('HARD', 110, 100), at('EASY', 60, 30)];
    expect(byLevel(results).map(([level, own]) => [level, compare(own).score])).toEqual([
      ['HARD', { ratio: 1, error: expect.closeTo(0.1, 9) }],
      ['EASY', { ratio: 2, error: 0 }],
    ]);
  });

  test('two builds go first in turn, and keep their places in the answer', async () => {
    const order = [];
    const measure = (build) => order.push(build) && `${build}'s`;
    for (const turn of [0, 1]) expect(await inTurn(['new', 'old'], turn, measure)).toEqual(["new's", "old's"]);
    expect(order).toEqual(['new', 'old', 'old', 'new']);
  });
});

test.each(LEVEL_NAMES)('the seed decides the fresh lists at %s, and no two are alike', (level) => {
  const files = wordListsIn(fileURLToPath(new URL('../../../assets/samples', import.meta.url)));
  const lists = freshLists(files, level, 4, 1);
  expect(freshLists(files, level, 2, 1)).toEqual(lists.slice(0, 2));
  const all = [...lists, ...freshLists(files, level, 4, 2)];
  expect(new Set(all.map(({ words }) => words.toSorted().join())).size).toBe(8);
  for (const { words } of all) expect(words.length).toBeGreaterThanOrEqual(10);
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
