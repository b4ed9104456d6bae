import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { access, constants, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile as replaceFile } from 'atomically';
import { errorCode, FileError, nullIfMissing } from './file-error';
import { inTurn } from './in-turn';
import { realLocation } from './real-location';

/** Long enough for a virus scanner to let go of a file; short enough that a real refusal is prompt. */
const RETRY_MILLISECONDS = 500;

/** A device or a pipe, such as /dev/null. It is written to, since replacing it would destroy it. */
const STREAM = Symbol('stream');

/** Whole, or in pieces where it may be too long for one string. */
type Content = string | Uint8Array | Generator<string>;

/** Leaves either the whole new content or the old file as it was. Of saves that overlap, the last stays. */
export function writeAtomically(path: string, data: Content): Promise<void> {
  return inTurn(path, () => write(path, data));
}

async function write(path: string, data: Content): Promise<void> {
  try {
    const destination = await findDestination(path);
    if (destination === STREAM) return await writeFile(path, data);
    await withTemporaryFile(destination, (temporary) =>
      // Given a string or a buffer instead of a stream, the library takes a write cut short by a full disk for done.
      replaceFile(destination, Readable.from(data instanceof Uint8Array ? [data] : data), {
        timeout: RETRY_MILLISECONDS,
        tmpCreate: () => temporary,
        // Its own clean-up runs on Ctrl+C, and would spoil the very save that Ctrl+C asks for.
        tmpPurge: false,
      }),
    );
  } catch (error) {
    throw FileError.from('write', path, error);
  }
}

/** For a process that is about to be ended, and gets no further turn. The path must be a plain file's. */
export function writeAtomicallyNow(path: string, text: string): void {
  const temporary = temporaryBeside(path);
  try {
    writeFileSync(temporary, text, { flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Throws what a save to this path would throw now, without touching the file or leaving one behind. */
export async function assertWritable(path: string): Promise<void> {
  try {
    const destination = await findDestination(path);
    if (destination !== STREAM) await withTemporaryFile(destination, (temporary) => writeFile(temporary, ' '));
  } catch (error) {
    throw FileError.from('write', path, error);
  }
}

async function findDestination(path: string): Promise<string | typeof STREAM> {
  const stats = await stat(path).catch(nullIfMissing);
  if (stats?.isDirectory() || path === '' || path.endsWith('/') || path.endsWith(sep)) {
    throw new FileError('write', path, 'it names a folder, not a file');
  }
  // A rename would replace even a read-only file.
  if (stats) await requirePermission(path, path, 'it is read-only, and you have no permission to change it');
  if (stats && !stats.isFile()) return STREAM;

  const location = await realLocation(path);
  if (location === null) throw new FileError('write', path, 'its folder does not exist');
  await requirePermission(path, dirname(location), 'you have no permission to write in its folder');
  return location;
}

async function requirePermission(path: string, target: string, refusal: string): Promise<void> {
  try {
    await access(target, constants.W_OK);
  } catch (error) {
    throw ['EACCES', 'EPERM'].includes(errorCode(error)) ? new FileError('write', path, refusal) : error;
  }
}

function temporaryBeside(neighbour: string): string {
  return join(dirname(neighbour), `.parlour-${randomUUID()}.tmp`);
}

async function withTemporaryFile(neighbour: string, use: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = temporaryBeside(neighbour);
  try {
    await use(temporary);
  } finally {
    await rm(temporary, { force: true });
  }
}
