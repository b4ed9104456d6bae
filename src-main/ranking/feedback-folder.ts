import { lstat, mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { feedbackPage } from '../../src-shared/crozzle/ranking/feedback-page';
import { sortByName } from '../../src-shared/crozzle/ranking/name-order';
import { numberRepeats } from '../../src-shared/crozzle/ranking/same-grid';
import { errorCode, FileError, nullIfMissing } from '../files/file-error';
import { writeAtomically } from '../files/write-atomically';
import type { Checked } from './check-entry';
import { isFeedbackPage } from './file-openings';
import { unpack } from './packed-report';

/** With a number and the extension, a name stays well within the 255 bytes that most disks allow. */
const STEM_BYTES = 180;
const FORBIDDEN_ON_WINDOWS = /[<>:"\\|?*\p{Cc}\p{Cf}\p{Cs}]/gu;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i;

/** Makes the folder if it is missing. */
export async function prepareFeedbackFolder(folder: string): Promise<void> {
  try {
    const stats = await stat(folder).catch(nullIfMissing);
    if (stats === null) await mkdir(folder);
    else if (!stats.isDirectory()) throw new FileError('write', folder, 'it is a file, where a folder is needed');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') throw new FileError('write', folder, 'the folder to hold it does not exist');
    throw FileError.from('write', folder, error);
  }
}

/** Writes a page for each entry. It replaces earlier feedback pages, and no other file. */
export async function writeFeedback(
  folder: string,
  rows: readonly Checked[],
  onPage: (done: number) => void,
): Promise<void> {
  const names = new PageNames(folder);
  const nameOf = shortNamesFor(rows);
  // In name order, so that an entry keeps its page when the scores change.
  for (const [index, row] of sortByName(rows, ({ file }) => file).entries()) {
    const page = feedbackPage({ name: row.ownName, report: unpack(row.report), points: row.points });
    await writeAtomically(await names.claim(nameOf(row)), page);
    onPage(index + 1);
  }
}

/**
 * A late file from elsewhere puts the marker's folders into every `file`, so pages go by `ownName` where that tells
 * them apart. Not where files were only named one by one: their folders are then all that says whose they are.
 */
function shortNamesFor(rows: readonly Checked[]): (row: Checked) => string {
  const wasFolderSearched = rows.some(({ ownName }) => ownName.includes('/'));
  const repeats = numberRepeats(rows.map(({ ownName }) => ownName));
  return ({ file, ownName }) => (wasFolderSearched && !repeats.has(ownName) ? ownName : file);
}

/** Hands out paths that differ even on a disk that ignores letter case, since the pages are passed on. */
class PageNames {
  readonly #claimed = new Set<string>();
  /** The last number tried for each stem, so that a thousand alike do not try a million names. */
  readonly #numbers = new Map<string, number>();

  constructor(private readonly folder: string) {}

  async claim(file: string): Promise<string> {
    const stem = stemFor(file);
    for (;;) {
      const number = (this.#numbers.get(fold(stem)) ?? 0) + 1;
      this.#numbers.set(fold(stem), number);
      const path = join(this.folder, number === 1 ? `${stem}.html` : `${stem} (${number}).html`);
      if (this.#claimed.has(fold(path)) || !(await mayReplace(path))) continue;
      this.#claimed.add(fold(path));
      return path;
    }
  }
}

function fold(name: string): string {
  return name.toLowerCase().toUpperCase().normalize();
}

/** `tut A/ann/crozzle.txt` gives `tut A - ann - crozzle`, a name that every system takes and none hides. */
function stemFor(file: string): string {
  const flat = file.replace(/\.txt$/i, '').replaceAll('/', ' - ');
  const legal = flat
    .replace(FORBIDDEN_ON_WINDOWS, '_')
    .replace(/^\.|^$/, '_')
    .replace(WINDOWS_DEVICE, '_');
  return legal.slice(0, new TextEncoder().encodeInto(legal, new Uint8Array(STEM_BYTES)).read);
}

/** Where the path cannot be looked at, the save will say why. */
async function mayReplace(path: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => null);
  return stats === null || (stats.isFile() && isFeedbackPage(path));
}
