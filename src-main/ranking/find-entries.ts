import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { sortByName } from '../../src-shared/crozzle/ranking/name-order';
import { FileError } from '../files/file-error';
import { isSameFile } from '../files/same-file';
import { commonFolder, matcherFor, nameFrom } from './entry-names';
import { FolderSearch, type Find } from './folder-search';

export interface Entry extends Find {
  /** The path from the folder common to all. */
  readonly file: string;
}

export interface Found {
  readonly folder: string | null;
  /** In name order. */
  readonly entries: readonly Entry[];
}

/** A source is a file, or a folder to search. The files in `apart`, such as the word list, are never entries. */
export async function findEntries(
  sources: readonly string[],
  apart: readonly string[],
  signal?: AbortSignal,
): Promise<Found> {
  const search = new FolderSearch(signal);
  const folders: string[] = [];
  for (const path of sources.map((source) => resolve(source))) folders.push(await addSource(search, path));
  const folder = commonFolder(folders);
  const finds = await without(await search.finish(), apart);
  const entries = finds.map((find) => ({ ...find, file: nameFrom(folder, find.path) }));
  return { folder, entries: sortByName(entries, ({ file }) => file) };
}

/** Gives the folder that the source is, or lies in. */
async function addSource(search: FolderSearch, path: string): Promise<string> {
  const stats = await stat(path).catch((error: unknown) => FileError.from('read', path, error));
  if (stats instanceof FileError) await search.addFile(path, stats.message);
  else if (!stats.isDirectory()) await search.addFile(path);
  else return search.addFolder(path).then(() => path);
  return dirname(path);
}

async function without(finds: readonly Find[], paths: readonly string[]): Promise<Find[]> {
  const kept: Find[] = [];
  for (const find of finds) {
    const same = await Promise.all(paths.map((path) => isSameFile(path, find.path)));
    if (!same.includes(true)) kept.push(find);
  }
  return kept;
}

/** What could not be searched always stays, since it may hold entries that would match. */
export function narrow(entries: readonly Entry[], pattern: string): Entry[] {
  const matches = matcherFor(pattern);
  return entries.filter(({ file, fault }) => fault !== null || matches(file));
}
