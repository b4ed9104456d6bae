import { readFileSync, renameSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { errorCode, FileError } from './file-error';
import { writeAtomically } from './write-atomically';

export interface StoreFormat<Value> {
  readonly path: string;
  readonly version: number;
  readonly schema: z.ZodMiniType<Value>;
}

/** Why a file that exists gave no value. */
export type StoreTrouble =
  { readonly kind: 'damaged'; readonly keptAs: string } | { readonly kind: 'newer' } | { readonly kind: 'unreadable' };

const VERSIONED = z.object({ version: z.int(), data: z.optional(z.unknown()) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function read<Value>({ path, version, schema }: StoreFormat<Value>): { value: Value } | 'newer' | 'damaged' {
  const file = VERSIONED.safeParse(parseJson(readFileSync(path, 'utf8'))).data;
  if (file && file.version > version) return 'newer';
  const parsed = file?.version === version ? schema.safeParse(file.data) : undefined;
  return parsed?.success ? { value: parsed.data } : 'damaged';
}

/** The stored value, if there is one. A damaged file stays in place, for a Store to find and report. */
export function peek<Value>(format: StoreFormat<Value>): Value | null {
  try {
    const content = read(format);
    return typeof content === 'string' ? null : content.value;
  } catch {
    return null;
  }
}

/** One value in one JSON file with a format version. A file that it cannot use is never overwritten. */
export class Store<Value> {
  readonly format: StoreFormat<Value>;
  readonly trouble: StoreTrouble | null;
  #value: Value | null = null;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(format: StoreFormat<Value>) {
    this.format = format;
    try {
      this.trouble = this.#load();
    } catch (error) {
      this.trouble = errorCode(error) === 'ENOENT' ? null : { kind: 'unreadable' };
    }
  }

  /** The latest value, also where it could not be written. */
  get value(): Value | null {
    return this.#value;
  }

  /**
   * Null removes the file. Writes are made in order.
   * Where a file that must be left alone is in the way, the value stays in memory.
   */
  async save(value: Value | null): Promise<void> {
    this.#value = value;
    if (this.trouble && this.trouble.kind !== 'damaged') return;
    const write = this.#writing.then(() => this.#write(value));
    this.#writing = write.catch(() => {});
    await write;
  }

  #load(): StoreTrouble | null {
    const { path } = this.format;
    const content = read(this.format);
    if (content === 'newer') return { kind: 'newer' };
    if (content !== 'damaged') {
      this.#value = content.value;
      return null;
    }
    const keptAs = `${path}.damaged-${new Date().toISOString().replaceAll(':', '-')}`;
    renameSync(path, keptAs);
    return { kind: 'damaged', keptAs };
  }

  async #write(value: Value | null): Promise<void> {
    const { path, version } = this.format;
    try {
      if (value === null) return await rm(path, { force: true });
      await mkdir(dirname(path), { recursive: true });
      await writeAtomically(path, `${JSON.stringify({ version, data: value })}\n`);
    } catch (error) {
      throw FileError.from('write', path, error);
    }
  }
}
