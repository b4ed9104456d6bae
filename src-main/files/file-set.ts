// The files of one crozzle: given in any order, told by their content, and completed by those that the crozzle names.
import { readdir, stat } from 'node:fs/promises';
import { dirname, join, win32 } from 'node:path';
import { signedFormatOf } from '../../src-shared/crozzle/formats/file-kind';
import type { FileKind, Texts } from '../../src-shared/crozzle/formats/parts';
import { filesNamedBy, refusalOfSize } from '../../src-shared/crozzle/formats/read';
import type { FileNames } from '../../src-shared/crozzle/log';
import { FileError } from './file-error';
import { admit, KINDS, kindOfName, readInput, readUntold, type UntoldFile } from './read-input';
import { systemPath } from './system-path';

export type FileSet = Readonly<Record<FileKind, { readonly path: string; readonly text: string } | null>>;

export interface SetOptions {
  /** A configuration or a `.crozzle` file, whose rules replace any others. */
  readonly rules?: string | undefined;
  /** What a lone file is taken for where it could be a list or a grid. Otherwise its extension decides. */
  readonly expected?: FileKind | undefined;
}

/** An address, a drive, a share or the root, as any system writes them. */
const NOT_RELATIVE = /^\s*[\\/]|:/;

/** Throws a FileError where a file is refused, or two are of one kind. A named file that is not there is null. */
export async function readFileSet(paths: readonly string[], options: SetOptions = {}): Promise<FileSet> {
  const files: UntoldFile[] = [];
  for (const path of paths) files.push(await readUntold(path, paths.length === 1 ? options.expected : undefined));
  const set = sortByKind(files, options.expected);
  if (options.rules !== undefined) set.rules = await readInput(options.rules, 'rules');
  if (!set.grid) return set;

  const refusal = refusalOfSize(set.grid.text);
  if (refusal !== null) throw new FileError('read', set.grid.path, refusal);
  for (const [kind, name] of filesNamedBy(textsOf(set))) {
    const path = await findNamedFile(set.grid.path, name);
    if (path !== null) set[kind] = await readInput(path, kind);
  }
  return set;
}

function sortByKind(files: readonly UntoldFile[], expected?: FileKind): Record<FileKind, FileSet[FileKind]> {
  const set: Record<FileKind, FileSet[FileKind]> = { wordlist: null, rules: null, grid: null };
  const place = (file: UntoldFile, kind: FileKind): void => {
    const other = set[kind];
    if (other) {
      const reason = `it is a ${KINDS[kind].name}, and so is "${other.path}". Only one of each kind can be used`;
      throw new FileError('read', file.path, reason);
    }
    set[kind] = admit(file, kind);
  };
  for (const file of files) if (file.apparent !== 'unknown') place(file, file.apparent);
  const unknown = files.filter(({ apparent }) => apparent === 'unknown');
  const empty = unknown.find(({ text }) => text.trim() === '');
  // Only the files of 2015 say something by being empty.
  if (empty && files.some(({ text }) => signedFormatOf(text) !== null))
    throw new FileError('read', empty.path, 'it is empty');
  // What could be either takes the place that is free. Of two, the list comes first, unless its name says otherwise.
  const isList = ({ path }: UntoldFile): number => Number(kindOfName(path) === 'wordlist');
  for (const file of unknown.sort((a, b) => isList(b) - isList(a))) {
    if (files.length === 1) place(file, expected ?? kindOfName(file.path));
    else place(file, set.wordlist ? 'grid' : 'wordlist');
  }
  return set;
}

/** The files that a crozzle with this text names, and that would not be found if it lay at this path. */
export async function namedFilesOutOfReach(
  path: string,
  text: string | null,
): Promise<ReturnType<typeof filesNamedBy>> {
  const missing: ReturnType<typeof filesNamedBy> = [];
  for (const [kind, name] of filesNamedBy({ wordlist: null, rules: null, grid: text })) {
    if ((await findNamedFile(path, name)) === null) missing.push([kind, name]);
  }
  return missing;
}

/** Only a relative path is followed. For any other, a file of that last name is looked for beside the crozzle. */
async function findNamedFile(crozzlePath: string, name: string): Promise<string | null> {
  const steps = NOT_RELATIVE.test(name) ? [win32.basename(name)] : name.split(/[\\/]/);
  const folder = join(dirname(crozzlePath), ...steps.slice(0, -1));
  const last = steps.at(-1) ?? '';
  if (await isOrdinaryFile(join(folder, last))) return join(folder, last);
  // The name was written on Windows, where letter case makes no difference.
  const names = await readdir(systemPath(folder)).catch(() => []);
  const alike = names.find((each) => each.toLowerCase() === last.toLowerCase());
  return alike !== undefined && (await isOrdinaryFile(join(folder, alike))) ? join(folder, alike) : null;
}

/** A pipe or a device could keep the reader waiting for ever. */
async function isOrdinaryFile(path: string): Promise<boolean> {
  return (await stat(systemPath(path)).catch(() => null))?.isFile() ?? false;
}

export function textsOf({ wordlist, rules, grid }: FileSet): Texts {
  return { wordlist: wordlist?.text ?? null, rules: rules?.text ?? null, grid: grid?.text ?? null };
}

export function pathsOf({ wordlist, rules, grid }: FileSet): FileNames {
  return { wordlist: wordlist?.path ?? null, rules: rules?.path ?? null, grid: grid?.path ?? null };
}
