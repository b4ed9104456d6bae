import { basename, dirname, isAbsolute, posix, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { plainName } from '../../src-shared/crozzle/ranking/name-order';
import { spellRawBytes } from '../files/system-path';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** The deepest folder that holds all of these absolute ones. Null where there is none, as across drives. */
export function commonFolder(folders: readonly string[]): string | null {
  let common = folders[0];
  if (common === undefined) return null;
  for (const folder of folders) {
    while (!isWithin(common, folder)) {
      if (dirname(common) === common) return null;
      common = dirname(common);
    }
  }
  return common;
}

export function nameFrom(folder: string | null, path: string): string {
  return spellRawBytes((folder === null ? path : relative(folder, path) || basename(path)).replaceAll(sep, '/'));
}

/** A glob in any letter case, on an entry's whole name where it has a slash, and else on the last part. */
export function matcherFor(pattern: string): (name: string) => boolean {
  const glob = pattern.trim().normalize().replaceAll(sep, '/');
  if (glob === '') return () => true;
  // The library would take these for a regular expression's, but they are common in names: "ann (2).txt".
  const matches = picomatch(glob.replace(/(?<!\\)[()|]/g, '\\$&'), { flags: 'is', dot: true, windows: false });
  return (name) => matches((glob.includes('/') ? name : posix.basename(name)).normalize());
}

/** Whether what was typed in Match is a pattern, and not text to search for. */
export function isPattern(text: string): boolean {
  return /[*?{]|^\s*!/.test(text);
}

/** Finds text anywhere in an entry's whole name, whatever the case and accents. */
export function searchFor(text: string): (name: string) => boolean {
  const wanted = plainName(text.trim().replaceAll(sep, '/'));
  return (name) => plainName(name).includes(wanted);
}
