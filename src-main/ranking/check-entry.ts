import { createHash } from 'node:crypto';
import type { Report } from '../../src-shared/crozzle/check';
import { checkAsEntry, checkWithoutGrid, withEntry } from '../../src-shared/crozzle/document';
import { pointsOf } from '../../src-shared/crozzle/ranking/assessment';
import { canonicalForm } from '../../src-shared/crozzle/ranking/same-grid';
import { resultOf, unreadableReport, type Contender } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';
import { FileError } from '../files/file-error';
import { readInput } from '../files/read-input';
import { systemPath } from '../files/system-path';
import type { Entry } from './entry';
import { pack, type PackedReport } from './packed-report';
import type { Terms } from './terms';

/** All that the outputs of a ranking need to know of an entry. */
export interface Checked extends Entry, Contender {
  /** What its letters earn, valid or not. Null where that cannot be told. */
  readonly points: number | null;
  readonly report: PackedReport;
}

export async function checkEntry(entry: Entry, terms: Terms): Promise<Checked> {
  const report = await reportOn(entry, terms);
  const form = canonicalForm(report.cells);
  const gridKey = form && createHash('sha256').update(form).digest('base64');
  return { ...entry, ...resultOf(entry.file, report), gridKey, points: pointsOf(report), report: pack(report) };
}

/** An entry that cannot be read gets a report too, so that it does not stop the rest. */
async function reportOn(entry: Entry, { document, strict }: Terms): Promise<Report> {
  const unreadable = (message: string): Report =>
    unreadableReport(checkWithoutGrid(document, strict), withoutFolders(message, entry));
  if (entry.fault !== null) return unreadable(entry.fault);
  try {
    return checkAsEntry(withEntry(document, (await readInput(entry.path, 'grid')).text), strict);
  } catch (error) {
    if (error instanceof FileError) return unreadable(error.message);
    throw error;
  }
}

/** The results are handed round, so they name the entry and not the marker's folders. Node's own messages do too. */
function withoutFolders(message: string, { path, ownName }: Entry): string {
  const asNodeSpellsIt = systemPath(path).toString();
  const parts = message.split(escapeControls(path)).flatMap((part) => part.split(escapeControls(asNodeSpellsIt)));
  return parts.join(escapeControls(ownName));
}
