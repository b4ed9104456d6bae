import type { Report } from '../../src-shared/crozzle/check';
import { formatLogEntry } from '../../src-shared/crozzle/log';
import { spellRawBytes } from '../files/system-path';
import { timestamp } from '../files/timestamp';
import type { Checked } from './check-entry';
import { unpack } from './packed-report';

/** How every entry of a ranking's log begins. */
export const LOG_OPENING = /^\d{4}-\d\d-\d\dT\S+ Rank\n/;

export function formatRankLog(wordListFile: string | null, gridFile: string | null, report: Report): string {
  return formatLogEntry({ time: timestamp(), action: 'Rank', wordListFile, gridFile, report });
}

export function logEntryOf(wordListFile: string | null, { path, report }: Checked): string {
  return formatRankLog(wordListFile, spellRawBytes(path), unpack(report));
}

export function* logOf(wordListFile: string | null, rows: readonly Checked[]): Generator<string> {
  for (const row of rows) yield logEntryOf(wordListFile, row);
}
