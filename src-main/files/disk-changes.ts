// Notices that another program has changed a file since it was read or written here.
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { errorCode } from './file-error';
import { readText } from './read-input';
import { systemPath } from './system-path';

/** A file, and the digest of what it held when it was last read or written. */
export interface KnownFile {
  readonly path: string;
  readonly digest: string;
}

/** Contents are compared, since a time stamp moves with no change, and a quick change may leave it as it was. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function isMissing(path: string): Promise<boolean> {
  return stat(systemPath(path)).then(
    () => false,
    (error: unknown) => ['ENOENT', 'ENOTDIR'].includes(errorCode(error)),
  );
}

/** Whether writing there would destroy anything but the text with this digest. */
export async function hasChangedOnDisk(path: string, digest: string | null): Promise<boolean> {
  const stats = await stat(path).catch(() => null);
  if (!stats?.isFile()) return false;
  return readText(path).then(
    (text) => digestOf(text) !== digest,
    () => true,
  );
}
