import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { realLocation } from './real-location';

/** Whether two paths lead to one file, whatever the spelling or the links. The file need not exist yet. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([identityOf(a), identityOf(b)]);
  return first === second;
}

/** Equal for all the paths that lead to one file. */
export async function identityOf(path: string): Promise<string> {
  const stats = await stat(path, { bigint: true }).catch(() => null);
  // Some network drives number every file 0.
  if (stats && stats.ino !== 0n) return `${stats.dev}:${stats.ino}`;
  return (await realLocation(path).catch(() => null)) ?? resolve(path);
}
