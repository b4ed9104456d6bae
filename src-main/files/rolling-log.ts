import { appendFile, mkdir, rename, stat } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { FileError, nullIfMissing } from './file-error';
import { inTurn } from './in-turn';

/** A log and its older part each stay within this, unless one entry alone is larger: entries are never split. */
export const LOG_LIMIT_BYTES = 1024 * 1024;

/** Adds text to a log, in the order of the calls. A full `name.log` becomes `name.old.log`, replacing the last. */
export function appendToLog(path: string, text: string): Promise<void> {
  return inTurn(path, () => append(path, text));
}

async function append(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const stats = await stat(path).catch(nullIfMissing);
    if (stats?.isFile() && stats.size + Buffer.byteLength(text) > LOG_LIMIT_BYTES) await rename(path, olderLog(path));
    await appendFile(path, text);
  } catch (error) {
    throw FileError.from('write', path, error);
  }
}

function olderLog(path: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, `${name}.old${ext}`);
}
