import { fstatSync, writeFileSync } from 'node:fs';
import { escapeControls } from '../../src-shared/crozzle/text';
import { errorCode, FileError } from '../files/file-error';

const ERASE_LINE = '\r\x1b[K';

// A failed write is dealt with where it was made. Without a listener it would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** Writes a result. A reader that has left early, as `head` does, is no failure; a full disk is. */
export async function print(text: string): Promise<void> {
  try {
    // Into a file, process.stdout takes a write cut short by a full disk for done.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else await writeToStream(text);
  } catch (error) {
    if (errorCode(error) !== 'EPIPE') throw FileError.from('write', 'standard output', error);
  }
}

function writeToStream(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: object): Promise<void> {
  return print(`${JSON.stringify(value, null, 2)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`crozzle: ${escapeControls(message)}\n`);
}

/** Replaces the progress line, which only a terminal has. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${ERASE_LINE}${text}`);
}
