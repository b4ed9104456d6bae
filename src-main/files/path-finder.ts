import { lstat, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { pathFromBytes, systemPath } from './system-path';

/** What Node and Electron put in an argument, or in a dialog's answer, for bytes that are not UTF-8. */
const LOST_BYTES = '\uFFFD';
const WILDCARD = /[*?]/;

/** The true names in a folder, by the text that Node makes of them. */
type Listing = Map<string, string[]>;

/** Finds what a path stands for where it is no file as it is: it lost bytes on its way here, or it has wildcards. */
export class PathFinder {
  readonly #listings = new Map<string, Promise<Listing>>();

  /** `*` and `?` are expanded only when asked. cmd.exe and PowerShell leave that to the program. */
  constructor(private readonly options: { readonly wildcards: boolean }) {}

  /** Empty where nothing fits. */
  async find(path: string): Promise<string[]> {
    if (!this.#isInexact(path) || (await exists(path))) return [path];
    const name = basename(path);
    const found: string[][] = [];
    for (const folder of await this.find(dirname(path))) {
      if (this.#isInexact(name)) found.push((await this.#namesLike(name, folder)).map((child) => join(folder, child)));
      else if (await exists(join(folder, name))) found.push([join(folder, name)]);
    }
    return found.flat();
  }

  #isInexact(path: string): boolean {
    return dirname(path) !== path && (path.includes(LOST_BYTES) || (this.options.wildcards && WILDCARD.test(path)));
  }

  async #namesLike(name: string, folder: string): Promise<string[]> {
    if (!this.#listings.has(folder)) this.#listings.set(folder, list(folder));
    const listing = (await this.#listings.get(folder)) ?? new Map<string, string[]>();
    if (!this.options.wildcards || !WILDCARD.test(name)) return listing.get(name) ?? [];
    const fits = picomatch(name.replace(/[\\()[\]{}|!+@"]/g, '\\$&'), { flags: 'is', dot: true, windows: false });
    return [...listing].flatMap(([text, names]) => (fits(text) ? names : []));
  }
}

function exists(path: string): Promise<boolean> {
  return lstat(systemPath(path)).then(
    () => true,
    () => false,
  );
}

async function list(folder: string): Promise<Listing> {
  const listing: Listing = new Map();
  for (const bytes of await readdir(systemPath(folder), { encoding: 'buffer' }).catch(() => [])) {
    listing.set(bytes.toString(), [...(listing.get(bytes.toString()) ?? []), pathFromBytes(bytes)]);
  }
  return listing;
}

/** The path with the bytes that it lost, where only one file can be meant. */
export async function restoreBytes(path: string): Promise<string> {
  const [only, other] = await new PathFinder({ wildcards: false }).find(path);
  return only !== undefined && other === undefined ? only : path;
}
