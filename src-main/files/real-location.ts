import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { nullIfMissing } from './file-error';

/** Where a path leads through all links, also where no file is there yet. Null where its folder is missing too. */
export async function realLocation(path: string): Promise<string | null> {
  const existing = await realpath(path).catch(nullIfMissing);
  if (existing !== null) return existing;

  const folder = await realpath(dirname(path)).catch(nullIfMissing);
  if (folder === null) return null;
  const linkTarget = await readlink(path).catch(nullIfMissing);
  return linkTarget === null ? join(folder, basename(path)) : realLocation(resolve(folder, linkTarget));
}
