// A folder of entries for the word list of `folderWithPair`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWithPair, GRID } from './command';

export const BEST = GRID;
/** Valid, without CAT. */
export const LESSER = 'BOOK\r\n P  \r\n A  \r\n L  \r\n';
/** As good as the best, but strict checking refuses its short rows. */
export const RAGGED = 'BOOK\n P\nCAT\n L\n';
/** BAT is not on the list. */
export const WRONG = GRID.replace('CAT', 'BAT');
export const PDF = '%PDF-1.7';

/** A scratch folder with list.csv, and these files under `entries`. */
export function folderWithEntries(files: Record<string, string>) {
  const folder = folderWithPair();
  const entries = join(folder, 'entries');
  mkdirSync(entries);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(entries, name)), { recursive: true });
    writeFileSync(join(entries, name), content);
  }
  return { folder, entries, list: join(folder, 'list.csv') };
}

/** Writes a file whose name, and whose folders' names, are in Latin-1 and so not UTF-8. Linux allows that. */
export function writeWithRawName(folder: string, name: string, content: string) {
  const raw = (path: string) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, 'latin1')]);
  mkdirSync(raw(dirname(name)), { recursive: true });
  writeFileSync(raw(name), content);
}
