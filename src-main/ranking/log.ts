import type { Report } from '../../src-shared/crozzle/check';
import { formatLogEntry, type FileNames } from '../../src-shared/crozzle/log';
import { spellRawBytes } from '../files/system-path';
import { timestamp } from '../files/timestamp';
import type { Checked } from './check-entry';
import { unpack } from './packed-report';
import type { TermFiles } from './terms';

/** How every entry of a ranking's log begins. */
export const LOG_OPENING = /^\d{4}-\d\d-\d\dT\S+ Rank\n/;

export function formatRankLog(files: FileNames, report: Report): string {
  return formatLogEntry({ time: timestamp(), action: 'Rank', files, report });
}

export function logEntryOf({ listPath, rulesPath }: TermFiles, { path, report }: Checked): string {
  return formatRankLog({ wordlist: listPath, rules: rulesPath, grid: spellRawBytes(path) }, unpack(report));
}

export function* logOf(terms: TermFiles, rows: readonly Checked[]): Generator<string> {
  for (const row of rows) yield logEntryOf(terms, row);
}
