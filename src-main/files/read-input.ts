import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { holdsRules, kindOfText, refusalOf } from '../../src-shared/crozzle/formats/file-kind';
import type { FileKind } from '../../src-shared/crozzle/formats/parts';
import { FileError } from './file-error';
import { describeNonText } from './not-text';
import { restoreBytes } from './path-finder';
import { systemPath } from './system-path';

export interface InputFile {
  readonly path: string;
  readonly text: string;
  readonly kind: FileKind;
}

/** A file whose kind is not yet settled. */
export interface UntoldFile extends Omit<InputFile, 'kind'> {
  readonly byteCount: number;
  readonly apparent: FileKind | 'unknown';
}

/** The file is clearly of another kind than was wanted. */
export class WrongKindError extends FileError {}

/** In place of a file's name, on every system. The windows' paths are absolute, so only the command meets it. */
export const STANDARD_STREAM = '-';

export const MEGABYTE = 1024 * 1024;

export const KINDS = {
  wordlist: { name: 'word list', megabytes: 1, format: 'CSV UTF-8', holds: 'at most 1000 words' },
  rules: { name: 'configuration', megabytes: 4, format: 'plain text in UTF-8', holds: 'the rules' },
  grid: { name: 'crozzle grid', megabytes: 4, format: 'plain text in UTF-8', holds: 'at most 400 rows of 800 cells' },
} as const;

/** Reads one file of a crozzle as text, or throws a FileError that says why not and what to do instead. */
export async function readInput(given: string, expected?: FileKind): Promise<InputFile> {
  const file = await readUntold(given, expected);
  return admit(file, expected ?? (file.apparent === 'unknown' ? kindOfName(file.path) : file.apparent));
}

/** `expected` only shapes the advice for a file that is not text. */
export async function readUntold(given: string, expected?: FileKind): Promise<UntoldFile> {
  const path = await restoreBytes(given);
  const bytes = await readJustPast(path, KINDS.grid.megabytes * MEGABYTE);
  const text = decodeText(path, bytes, adviceOnSaving(expected));
  return { path, text, byteCount: bytes.length, apparent: kindOfText(text) };
}

/** Throws a FileError, which ends with the advice, where the bytes are not text. */
export function decodeText(path: string, bytes: Buffer, advice: string): string {
  const text = legacyHookDecode(bytes);
  const nonText = describeNonText(bytes, text);
  if (nonText !== null) throw new FileError('read', path, `${nonText}. ${advice}`);
  return text;
}

/** Takes a file as one of this kind, or refuses it. */
export function admit({ path, text, byteCount, apparent }: UntoldFile, kind: FileKind): InputFile {
  const refusal = refusalOfSize(byteCount, kind) ?? refusalOf(text, kind);
  if (refusal !== null) throw new FileError('read', path, refusal);
  if (kind === 'rules' ? holdsRules(text) : apparent === kind || apparent === 'unknown') return { path, text, kind };
  const is = apparent === 'unknown' ? 'holds no rules' : `is a ${KINDS[apparent].name}`;
  throw new WrongKindError('read', path, `it ${is}, where a ${KINDS[kind].name} is needed`);
}

/** The text that `readInput` would give for a grid, whatever the file holds. */
export async function readText(path: string): Promise<string> {
  return legacyHookDecode(await readJustPast(path, KINDS.grid.megabytes * MEGABYTE));
}

/** One byte past the limit shows that a file is too large, even where it is a pipe with no size and no end. */
export async function readJustPast(path: string, limit: number): Promise<Buffer> {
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

export function kindOfName(path: string): FileKind {
  return ['.csv', '.tsv'].includes(extname(path).toLowerCase()) ? 'wordlist' : 'grid';
}

function refusalOfSize(byteCount: number, kind: FileKind): string | null {
  const { name, megabytes, holds } = KINDS[kind];
  if (byteCount <= megabytes * MEGABYTE) return null;
  return `it is over ${megabytes} MB, too large for a ${name}. Choose a file with ${holds} and nothing else`;
}

function adviceOnSaving(expected?: FileKind): string {
  const kinds = expected ? [KINDS[expected]] : [KINDS.wordlist, KINDS.grid];
  return `Save ${kinds.map(({ name, format }) => `the ${name} as ${format}`).join(', or ')}, and use that file`;
}
