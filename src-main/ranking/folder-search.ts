import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sortByName } from '../../src-shared/crozzle/ranking/name-order';
import { FileError } from '../files/file-error';
import { isWithin } from './entry-names';

export interface Find {
  readonly path: string;
  /** Why this file or folder cannot be read, where that shows without opening it. */
  readonly fault: string | null;
}

const ENTRY_NAME = /\.txt$/i;

/** Gathers files, each once, however many names and links lead to it. */
export class FolderSearch {
  readonly #finds: Find[] = [];
  readonly #seen = new Set<string>();
  readonly #links: string[] = [];

  constructor(private readonly signal?: AbortSignal) {}

  async addFile(path: string, fault: string | null = null): Promise<void> {
    if (await this.#isNew(path)) this.#finds.push({ path, fault });
  }

  async addFolder(folder: string): Promise<void> {
    if (!(await this.#isNew(folder))) return;
    for (const child of await this.#childrenOf(folder)) {
      const path = join(folder, child.name);
      if (child.isSymbolicLink()) this.#links.push(path);
      else if (child.isDirectory()) await this.addFolder(path);
      else await this.#addIfEntry(path, child.isFile());
    }
  }

  /** Links are followed last, so that a file goes by its own name where it has one. */
  async finish(): Promise<Find[]> {
    for (const link of this.#links) {
      const target = await stat(link).catch(() => null);
      if (!target?.isDirectory()) await this.#addIfEntry(link, target?.isFile() ?? true);
      // A link back up would bring in all the neighbours of the folder that is searched.
      else if (!isWithin(await located(link), await located(dirname(link)))) await this.addFolder(link);
    }
    return this.#finds;
  }

  async #addIfEntry(path: string, canBeOpened: boolean): Promise<void> {
    if (!ENTRY_NAME.test(path)) return;
    // Opening a pipe that nobody writes to would wait for ever.
    await this.addFile(path, canBeOpened ? null : new FileError('read', path, 'it is not an ordinary file').message);
  }

  async #childrenOf(folder: string): Promise<Dirent[]> {
    try {
      return sortByName(await readdir(folder, { withFileTypes: true }), ({ name }) => name);
    } catch (error) {
      this.#finds.push({ path: folder, fault: FileError.from('read', folder, error).message });
      return [];
    }
  }

  async #isNew(path: string): Promise<boolean> {
    this.signal?.throwIfAborted();
    const location = await located(path);
    if (this.#seen.has(location)) return false;
    this.#seen.add(location);
    return true;
  }
}

function located(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}
