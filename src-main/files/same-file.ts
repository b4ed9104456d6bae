import { fstatSync, type BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { restoreBytes } from './path-finder';
import { STANDARD_STREAM } from './read-input';
import { realLocation } from './real-location';
import { systemPath } from './system-path';

/** What tells a file from others. Taken once, it can be held against many. */
export interface Identity {
  /** Null for a standard stream. */
  readonly path: string | null;
  /** Null where there is no file yet. */
  readonly stats: BigIntStats | null;
}

export async function identify(given: string): Promise<Identity> {
  if (given === STANDARD_STREAM) return identifyStream(0);
  const path = await restoreBytes(given);
  return { path, stats: await stat(systemPath(path), { bigint: true }).catch(() => null) };
}

/** The file that the shell has put behind standard input (0), output (1) or error (2), if any. */
export function identifyStream(descriptor: 0 | 1 | 2): Identity {
  try {
    const stats = fstatSync(descriptor, { bigint: true });
    return { path: null, stats: stats.isFile() ? stats : null };
  } catch {
    // On Windows a process may have no such stream.
    return { path: null, stats: null };
  }
}

/** Whether two paths lead to one file, whatever the spelling or the links. The file need not exist yet. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  return areSame(await identify(a), await identify(b));
}

export async function areSame(a: Identity, b: Identity): Promise<boolean> {
  if (a.stats?.ino !== b.stats?.ino) return false;
  if (a.path === null || b.path === null) return areAlike(a, b);
  if ((await locationOf(a.path)) === (await locationOf(b.path))) return true;
  // That leaves hard links, and names that differ only in case on a disk that ignores it.
  return areAlike(a, b) && a.stats?.dev === b.stats?.dev && (await hasOwnInode(a.path, a.stats));
}

/** Some network drives give all files one inode number, so the number alone proves nothing. */
function areAlike({ stats: a }: Identity, { stats: b }: Identity): boolean {
  return a !== null && b !== null && a.size === b.size && a.mtimeNs === b.mtimeNs && a.ctimeNs === b.ctimeNs;
}

async function hasOwnInode(path: string, stats: BigIntStats | null): Promise<boolean> {
  return stats?.ino !== 0n && stats?.ino !== (await identify(dirname(resolve(path)))).stats?.ino;
}

async function locationOf(path: string): Promise<string> {
  return (await realLocation(path).catch(() => null)) ?? resolve(path);
}
