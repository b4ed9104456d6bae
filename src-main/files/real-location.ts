import { realpathSync } from 'node:fs';
import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode, nullIfMissing } from './file-error';

/** Windows cannot resolve a path on a RAM disk, a virtual drive or some shares. Node's own walk of the links can. */
async function resolved(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') throw error;
    return realpathSync(path);
  }
}

/** Where a path leads through all links, also where no file is there yet. Null where its folder is missing too. */
export async function realLocation(path: string): Promise<string | null> {
  const existing = await resolved(path).catch(nullIfMissing);
  if (existing !== null) return existing;

  const folder = await resolved(dirname(path)).catch(nullIfMissing);
  if (folder === null) return null;
  const linkTarget = await readlink(path).catch(nullIfMissing);
  return linkTarget === null ? join(folder, basename(path)) : realLocation(resolve(folder, linkTarget));
}
