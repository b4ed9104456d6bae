import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { kindOfText, refusalOf, type FileKind } from '../../src-shared/crozzle/formats/file-kind';
import { FileError } from './file-error';
import { describeNonText } from './not-text';
import { restoreBytes } from './path-finder';
import { systemPath } from './system-path';

export interface InputFile {
  readonly path: string;
  readonly text: string;
  readonly kind: FileKind;
}

/** The file is clearly a word list or a grid, but the other of the two was wanted. */
export class WrongKindError extends FileError {}

/** In place of a file's name, on every system. The windows' paths are absolute, so only the command meets it. */
export const STANDARD_STREAM = '-';

const MEGABYTE = 1024 * 1024;
/** Holds the largest legal grid. Studying more would only delay the refusal of a huge file. */
const TELLING_CHARACTERS = 400_000;

const KINDS = {
  wordlist: { name: 'word list', megabytes: 1, format: 'CSV UTF-8', holds: 'at most 1000 words' },
  grid: { name: 'crozzle grid', megabytes: 4, format: 'plain text in UTF-8', holds: 'at most 400 rows of 400 cells' },
} as const;

/** Reads a word list or a grid as text, or throws a FileError that says why not and what to do instead. */
export async function readInput(given: string, expected?: FileKind): Promise<InputFile> {
  const path = await restoreBytes(given);
  const bytes = await readJustPast(path, KINDS[expected ?? 'grid'].megabytes * MEGABYTE);
  const text = legacyHookDecode(bytes);

  const nonText = describeNonText(bytes, text);
  if (nonText !== null) throw new FileError('read', path, `${nonText}. ${adviceOnSaving(expected)}`);

  const apparent = kindOfText(text.slice(0, TELLING_CHARACTERS));
  const kind = expected ?? (apparent === 'unknown' ? kindOfName(path) : apparent);
  const refusal = refusalOfSize(bytes.length, kind) ?? refusalOf(text, kind);
  if (refusal !== null) throw new FileError('read', path, refusal);

  if (apparent !== 'unknown' && apparent !== kind) {
    throw new WrongKindError('read', path, `it is a ${KINDS[apparent].name}, where a ${KINDS[kind].name} is needed`);
  }
  return { path, text, kind };
}

/** The text that `readInput` would give for a grid, whatever the file holds. */
export async function readText(path: string): Promise<string> {
  return legacyHookDecode(await readJustPast(path, KINDS.grid.megabytes * MEGABYTE));
}

/** One byte past the limit shows that a file is too large, even where it is a pipe with no size and no end. */
async function readJustPast(path: string, limit: number): Promise<Buffer> {
  if (path === STANDARD_STREAM && process.stdin.readableEnded) {
    throw new FileError('read', path, 'standard input can stand for only one of the files');
  }
  try {
    const stream = path === STANDARD_STREAM ? process.stdin : createReadStream(systemPath(path));
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > limit) break;
    }
    return Buffer.concat(chunks, Math.min(length, limit + 1));
  } catch (error) {
    throw FileError.from('read', path, error);
  }
}

function kindOfName(path: string): FileKind {
  return ['.csv', '.tsv'].includes(extname(path).toLowerCase()) ? 'wordlist' : 'grid';
}

function refusalOfSize(byteCount: number, kind: FileKind): string | null {
  const { name, megabytes, holds } = KINDS[kind];
  if (byteCount <= megabytes * MEGABYTE) return null;
  return `it is over ${megabytes} MB, too large for a ${name}. Choose a file with ${holds} and nothing else`;
}

function adviceOnSaving(expected?: FileKind): string {
  const kinds = expected ? [KINDS[expected]] : Object.values(KINDS);
  return `Save ${kinds.map(({ name, format }) => `the ${name} as ${format}`).join(', or ')}, and use that file`;
}
