import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Report } from '../../src-shared/crozzle/check';
import { reportToJson } from '../../src-shared/crozzle/json';
import { describeRanking, resultOf, type Ranked, type Result } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';
import { formatRankLog } from '../ranking/check-entry';
import type { Entry } from '../ranking/find-entries';
import { print } from './output';

export interface RankSettings {
  readonly wordListFile: string;
  readonly json: boolean;
  readonly csv: string | undefined;
  readonly log: string | undefined;
}

/** An entry may have thousands of problems, and none can be printed until all are ranked, so they wait packed. */
export interface Kept extends Result {
  readonly packedJson: string;
  readonly packedLog: string;
}

/** Longer names push their own problem to the right, and not everyone's. */
const WIDEST_NAME = 40;

/** As a string, because zlib's buffer would hold on to all of its 16 KB. */
const pack = (text: string): string => deflateRawSync(text, { level: 1 }).toString('latin1');
const unpack = (packed: string): string => inflateRawSync(Buffer.from(packed, 'latin1')).toString();

export function keep({ file, path }: Entry, report: Report, { wordListFile, json, log }: RankSettings): Kept {
  return {
    ...resultOf(file, report),
    packedJson: json ? pack(JSON.stringify(reportToJson(report))) : '',
    packedLog: log === undefined ? '' : pack(formatRankLog(wordListFile, path, report)),
  };
}

export function* logOf(rows: readonly Kept[], listReport: Report, wordListFile: string): Generator<string> {
  if (rows.length === 0) yield formatRankLog(wordListFile, null, listReport);
  for (const { packedLog } of rows) yield unpack(packedLog);
}

/** Prints an entry at a time, since the whole may be longer than a string can be. */
export async function printRankingJson(listReport: Report, rows: readonly Ranked<Kept>[]): Promise<void> {
  const list = JSON.stringify({ ...reportToJson(listReport), score: undefined, entries: [] }, null, 2);
  const gap = list.lastIndexOf(']');
  await print(list.slice(0, gap));
  for (const [index, { file, rank, packedJson }] of rows.entries()) {
    const entry = JSON.stringify({ file, rank, ...(JSON.parse(unpack(packedJson)) as object) }, null, 2);
    await print(`\n${entry}`.replaceAll('\n', '\n    ') + (index < rows.length - 1 ? ',' : '\n  '));
  }
  await print(`${list.slice(gap)}\n`);
}

export function tableLines(rows: readonly Ranked[]): string[] {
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
  return [...lines, describeRanking(rows)];
}
