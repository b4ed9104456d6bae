import type { Report } from '../../src-shared/crozzle/check';
import { reportToJson } from '../../src-shared/crozzle/json';
import type { Skipped } from '../../src-shared/crozzle/ranking/skipped';
import { describeRanking, sameGridGroups, type Ranked } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';
import type { Checked } from '../ranking/check-entry';
import { unpack } from '../ranking/packed-report';
import { print } from './output';

/** Longer names push their own problem to the right, and not everyone's. */
const WIDEST_NAME = 40;

/** Prints an entry at a time, since the whole may be longer than a string can be. */
export async function printRankingJson(
  listReport: Report,
  rows: readonly Ranked<Checked>[],
  skipped: readonly Skipped[],
): Promise<void> {
  const fields = { ...reportToJson(listReport), score: undefined, skipped, sameGrids: sameGridGroups(rows) };
  const frame = JSON.stringify({ ...fields, entries: [] }, null, 2);
  const gap = frame.lastIndexOf(']');
  await print(frame.slice(0, gap));
  for (const [index, { file, rank, report }] of rows.entries()) {
    const entry = JSON.stringify({ file, rank, ...reportToJson(unpack(report)) }, null, 2);
    await print(`\n${entry}`.replaceAll('\n', '\n    ') + (index < rows.length - 1 ? ',' : '\n  '));
  }
  await print(`${frame.slice(gap)}\n`);
}

export function tableLines(rows: readonly Ranked[], skipped: readonly Skipped[]): string[] {
  if (rows.length === 0) return [];
  const table = [
    { rank: 'Rank', score: 'Score', name: 'Entry', problem: rows.every(({ valid }) => valid) ? '' : 'First problem' },
    ...rows.map(({ rank, score, file, problem }) => ({
      rank: String(rank),
      score: String(score),
      name: escapeControls(file),
      problem: problem ? `${problem.text} (${problem.code})` : '',
    })),
  ];
  const widest = (column: 'rank' | 'score' | 'name'): number =>
    table.reduce((width, row) => Math.max(width, row[column].length), 0);
  const [rankWidth, scoreWidth, nameWidth] = [widest('rank'), widest('score'), Math.min(widest('name'), WIDEST_NAME)];
  const lines = table.map(({ rank, score, name, problem }) =>
    [rank.padStart(rankWidth), score.padStart(scoreWidth), name.padEnd(nameWidth), problem].join('  ').trimEnd(),
  );
  const groups = sameGridGroups(rows).map(
    (files, index) => `Same grid ${index + 1}: ${escapeControls(files.join(', '))}`,
  );
  return [...lines, ...groups, describeRanking(rows, skipped)];
}
