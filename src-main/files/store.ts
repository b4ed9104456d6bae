import { readFileSync, renameSync, rmSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { errorCode, FileError } from './file-error';
import { writeAtomically, writeAtomicallyNow } from './write-atomically';

export interface StoreFormat<Value> {
  readonly path: string;
  readonly version: number;
  readonly schema: z.ZodMiniType<Value>;
  /** For each earlier version, a schema that reads it and gives today's value. */
  readonly migrations?: Readonly<Record<number, z.ZodMiniType<Value>>>;
}

/** Why a file that exists gave no value. */
export type StoreTrouble =
  { readonly kind: 'damaged'; readonly keptAs: string } | { readonly kind: 'newer' } | { readonly kind: 'unreadable' };

const RETRY_MS = 1000;

const VERSIONED = z.object({ version: z.int(), data: z.optional(z.unknown()) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function read<Value>({
  path,
  version,
  schema,
  migrations,
}: StoreFormat<Value>): { value: Value } | 'newer' | 'damaged' {
  const file = VERSIONED.safeParse(parseJson(readFileSync(path, 'utf8'))).data;
  if (file && file.version > version) return 'newer';
  const parsed = file && (file.version === version ? schema : migrations?.[file.version])?.safeParse(file.data);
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
  readonly #queue = pLimit(1);
  #value: Value | null = null;
  #retry: NodeJS.Timeout | undefined;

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
   * Null removes the file. Writes are made in order, and one that fails is tried again until one succeeds.
   * Where a file that must be left alone is in the way, the value stays in memory.
   */
  async save(value: Value | null): Promise<void> {
    this.#value = value;
    if (this.#mayWrite) await this.#queue(() => this.#write());
  }

  /** Writes the latest value before it returns, for a process that is about to be ended. */
  writeNow(): void {
    if (!this.#mayWrite) return;
    if (this.#value === null) rmSync(this.format.path, { force: true });
    else writeAtomicallyNow(this.format.path, this.#text);
  }

  get #mayWrite(): boolean {
    return this.trouble === null || this.trouble.kind === 'damaged';
  }

  get #text(): string {
    return `${JSON.stringify({ version: this.format.version, data: this.#value })}\n`;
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

  async #write(): Promise<void> {
    const { path } = this.format;
    clearTimeout(this.#retry);
    try {
      await mkdir(dirname(path), { recursive: true });
      await (this.#value === null ? rm(path, { force: true }) : writeAtomically(path, this.#text));
    } catch (error) {
      // Whoever asked for the save hears of the first failure, and the rest would tell nothing new.
      this.#retry = setTimeout(() => void this.save(this.#value).catch(() => {}), RETRY_MS).unref();
      throw FileError.from('write', path, error);
    }
  }
}
