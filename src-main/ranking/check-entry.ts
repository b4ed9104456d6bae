import { check, type Report } from '../../src-shared/crozzle/check';
import { formatLogEntry } from '../../src-shared/crozzle/log';
import { unreadableReport } from '../../src-shared/crozzle/ranking/standings';
import { readGrid } from '../../src-shared/crozzle/reading/grid';
import type { WordListReading } from '../../src-shared/crozzle/reading/word-list';
import { escapeControls } from '../../src-shared/crozzle/text';
import { FileError } from '../files/file-error';
import { readInput } from '../files/read-input';
import { timestamp } from '../files/timestamp';
import type { Entry } from './find-entries';

/** An entry that cannot be read gets a report too, so that it does not stop the rest. */
export async function checkEntry(
  { path, file, fault }: Entry,
  list: WordListReading,
  strict: boolean,
): Promise<Report> {
  // The ranking is handed round, so it names the entry and not the judge's own folders.
  const unreadable = (message: string): Report =>
    unreadableReport(list, strict, message.split(escapeControls(path)).join(escapeControls(file)));
  if (fault !== null) return unreadable(fault);
  try {
    return check(list, readGrid((await readInput(path, 'grid')).text), strict);
  } catch (error) {
    if (error instanceof FileError) return unreadable(error.message);
    throw error;
  }
}

/** How every entry of a ranking's log begins. */
export const LOG_OPENING = /^\d{4}-\d\d-\d\dT\S+ Rank\n/;

export function formatRankLog(wordListFile: string | null, gridFile: string | null, report: Report): string {
  return formatLogEntry({ time: timestamp(), action: 'Rank', wordListFile, gridFile, report });
}
