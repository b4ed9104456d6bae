import { escapeControls } from '../../src-shared/crozzle/text';
import { errorCode, FileError } from '../files/file-error';

const ERASE_LINE = '\r\x1b[K';

// A failed write is dealt with where it was made. Without a listener it would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** Writes a result. A reader that has left early, as `head` does, is no failure; a full disk is. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (error && errorCode(error) !== 'EPIPE') reject(FileError.from('write', 'standard output', error));
      else resolve();
    });
  });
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
