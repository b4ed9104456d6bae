import { describe, expect, test } from 'vitest';
import { crozzleJson } from '../support/command';
import { pairOf, readTable } from './folder';

function codesOf(problems: { severity: string; code: string }[], severity: string): string[] {
  return [...new Set(problems.filter((problem) => problem.severity === severity).map(({ code }) => code))].sort();
}

const listed = (cell = '') => cell.split(' ').filter(Boolean).sort();

describe.each([
  ['marking', 12],
  ['everyday', 21],
])('%s', (set, leastPairs) => {
  const rows = readTable(set, 'expected.csv');

  test('has all its pairs', () => {
    expect(rows.length).toBeGreaterThanOrEqual(leastPairs);
  });

  test.concurrent.for(rows)(
    '$pair gives its expected row',
    async ({ pair = '', score, errors, warnings }, { expect }) => {
      const { problems, ...report } = await crozzleJson(['check', ...pairOf(set, pair)]);
      expect(report).toMatchObject({ status: errors ? 1 : 0, valid: !errors, score: Number(score) });
      expect(codesOf(problems, 'error')).toEqual(listed(errors));
      // The marking table has no column for warnings.
      expect(warnings === undefined ? [] : codesOf(problems, 'warning')).toEqual(listed(warnings));
    },
  );
});

describe('magazine', () => {
  const winners = readTable('magazine', 'winners.csv');

  test('has all its winners', () => {
    expect(winners).toHaveLength(52);
  });

  test.concurrent.for(winners)('$game scores $winning_score', async ({ game = '', ...winner }, { expect }) => {
    expect(await crozzleJson(['check', ...pairOf('magazine', game)])).toMatchObject({
      status: 0,
      level: 'MAGAZINE',
      rows: Number(winner.rows),
      columns: Number(winner.columns),
      score: Number(winner.winning_score),
    });
  });
});
