import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { sortByName } from '../../src-shared/crozzle/ranking/name-order';
import { SKIP_REASONS } from '../../src-shared/crozzle/ranking/skipped';
import { FileError } from '../files/file-error';
import { pathFromBytes, systemPath } from '../files/system-path';
import { isWithin } from './entry-names';

/** A file or a folder that the search came upon. */
interface Sighting {
  readonly path: string;
  /** The file or folder that the user named, and that led here. */
  readonly source: string;
}

type Outcome =
  /** `fault` says why it cannot be read, where that shows without opening it. */
  | { readonly kind: 'entry'; readonly fault: string | null }
  | { readonly kind: 'skipped'; readonly reason: string }
  /** The same file or folder was found first under the path `of`. */
  | { readonly kind: 'alias'; readonly of: string };

export type Find = Sighting & Outcome;

const ENTRY_NAME = /\.(txt|czl|crozzle)$/i;
const ARCHIVE_NAME = /\.(zip|7z|rar|tar|tgz|gz|bz2|xz)$/i;
/** What macOS and Windows leave in folders and archives unasked. */
const LITTER = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;

export function isLitter(path: string): boolean {
  return LITTER.test(basename(path));
}

/** Gives every file that is not litter one outcome. A file is an entry once, however many names and links lead to it. */
export class FolderSearch {
  readonly #finds = new Map<string, Find>();
  /** The first path to each real location. */
  readonly #seen = new Map<string, string>();
  readonly #links: Sighting[] = [];

  constructor(private readonly signal?: AbortSignal) {}

  /** Gives the folder that the source is, or lies in. */
  async addSource(path: string): Promise<string> {
    const source = { path, source: path };
    const stats = await stat(systemPath(path)).catch((error: unknown) => FileError.from('read', path, error));
    if (stats instanceof FileError) this.#addEntry(source, path, stats.message);
    else if (!stats.isDirectory()) this.#addEntry(source, await locate(path), null);
    else return this.#addFolder(source, await locate(path)).then(() => path);
    return dirname(path);
  }

  /** Links are followed last, so that a file goes by its own name where it has one. */
  async finish(): Promise<Find[]> {
    for (const link of this.#links) {
      const [target, location] = await Promise.all([stat(systemPath(link.path)).catch(() => null), locate(link.path)]);
      if (!target?.isDirectory()) this.#addFile(link, location, target?.isFile() ?? true);
      // A link back up would bring in all the neighbours of the folder that is searched.
      else if (isWithin(location, await locate(dirname(link.path)))) this.#skip(link, SKIP_REASONS.linkUp);
      else await this.#addFolder(link, location);
    }
    return [...this.#finds.values()];
  }

  async #addFolder(folder: Sighting, location: string): Promise<void> {
    if (!this.#isFirst(folder, location)) return;
    const children = await childrenOf(folder.path).catch((error: unknown) =>
      FileError.from('read', folder.path, error),
    );
    if (children instanceof FileError) return this.#note(folder, { kind: 'entry', fault: children.message });
    // A student's folder with nothing in it is a student to account for.
    if (children.length === 0) this.#skip(folder, SKIP_REASONS.emptyFolder);
    for (const { name, type } of children) {
      const child = { path: join(folder.path, name), source: folder.source };
      if (type.isSymbolicLink()) this.#links.push(child);
      else if (type.isDirectory()) await this.#addFolder(child, join(location, name));
      else this.#addFile(child, join(location, name), type.isFile());
    }
  }

  #addFile(file: Sighting, location: string, isOrdinary: boolean): void {
    if (!ENTRY_NAME.test(file.path)) {
      return this.#skip(file, ARCHIVE_NAME.test(file.path) ? SKIP_REASONS.archive : SKIP_REASONS.extension);
    }
    // Opening a pipe that nobody writes to would wait for ever.
    const fault = isOrdinary ? null : new FileError('read', file.path, 'it is not an ordinary file').message;
    this.#addEntry(file, location, fault);
  }

  #addEntry(file: Sighting, location: string, fault: string | null): void {
    if (this.#isFirst(file, location)) this.#note(file, { kind: 'entry', fault });
  }

  /** A file that was also named by itself stays an entry. */
  #skip(sighting: Sighting, reason: string): void {
    if (!this.#finds.has(sighting.path)) this.#note(sighting, { kind: 'skipped', reason });
  }

  #isFirst(sighting: Sighting, location: string): boolean {
    this.signal?.throwIfAborted();
    const first = this.#seen.get(location);
    if (first === undefined) this.#seen.set(location, sighting.path);
    else if (first !== sighting.path) this.#note(sighting, { kind: 'alias', of: first });
    return first === undefined;
  }

  #note(sighting: Sighting, outcome: Outcome): void {
    this.#finds.set(sighting.path, { ...sighting, ...outcome });
  }
}

async function childrenOf(folder: string): Promise<{ name: string; type: Dirent<Buffer> }[]> {
  const listed = await readdir(systemPath(folder), { withFileTypes: true, encoding: 'buffer' });
  const children = listed.map((type) => ({ name: pathFromBytes(type.name), type }));
  return sortByName(children, ({ name }) => name).filter(({ name }) => !isLitter(name));
}

function locate(path: string): Promise<string> {
  return realpath(systemPath(path), { encoding: 'buffer' }).then(pathFromBytes, () => path);
}
