import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { hasChangedOnDisk, type KnownFile } from '../../files/disk-changes';
import { nameOf } from '../../files/file-name';
import { Store } from '../../files/store';
import { isOpen } from './is-open';
import { dataFile } from './locations';
import { askToOverwrite } from './message-boxes';

/** A kind of file. Its dialogs open in the folder where one was last chosen. */
export interface FileType {
  readonly id: string;
  readonly filter: FileFilter;
  readonly alternative?: FileFilter;
}

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };
const ANY_TYPE = 'any';
const FOLDERS = z.record(z.string(), z.string());

let store: Store<z.infer<typeof FOLDERS>> | undefined;

function folders(): NonNullable<typeof store> {
  return (store ??= new Store({ path: dataFile('folders.json'), version: 1, schema: FOLDERS }));
}

/** On Windows there is none where OneDrive or a redirection is broken. The dialog then chooses for itself. */
function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    return undefined;
  }
}

function folderFor(id: string): string | undefined {
  const known = folders().value;
  return known?.[id] ?? known?.[ANY_TYPE] ?? documentsFolder();
}

async function remember(id: string, path: string): Promise<void> {
  // A forgotten folder is no loss worth a message box.
  await folders()
    .save({ ...folders().value, [id]: dirname(path), [ANY_TYPE]: dirname(path) })
    .catch(() => {});
}

/** GTK matches extensions by letter case, and Windows programs often write them in capitals. */
function withCapitals(filter: FileFilter): FileFilter {
  const capitals = process.platform === 'linux' ? filter.extensions.map((extension) => extension.toUpperCase()) : [];
  return { ...filter, extensions: [...filter.extensions, ...capitals] };
}

function filtersFor({ filter, alternative }: FileType): FileFilter[] {
  return [...(alternative ? [filter, alternative] : [filter]).map(withCapitals), ALL_FILES];
}

async function choosePaths(window: BrowserWindow, id: string, options: OpenDialogOptions): Promise<string[]> {
  if (!isOpen(window)) return [];
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath: folderFor(id) });
  const [path] = filePaths;
  if (canceled || path === undefined) return [];
  await remember(id, path);
  return filePaths;
}

export async function chooseFileToOpen(window: BrowserWindow, title: string, type: FileType): Promise<string | null> {
  const [path] = await choosePaths(window, type.id, { title, filters: filtersFor(type), properties: ['openFile'] });
  return path ?? null;
}

export function chooseFilesToOpen(window: BrowserWindow, title: string, type: FileType): Promise<string[]> {
  return choosePaths(window, type.id, {
    title,
    filters: filtersFor(type),
    properties: ['openFile', 'multiSelections'],
  });
}

/** `id` names the kind of folder, as a file type's does. */
export async function chooseFolder(window: BrowserWindow, title: string, id: string): Promise<string | null> {
  const [path] = await choosePaths(window, id, { title, properties: ['openDirectory'] });
  return path ?? null;
}

export async function chooseFileToSave(
  window: BrowserWindow,
  title: string,
  type: FileType,
  suggestedName: string,
): Promise<string | null> {
  if (!isOpen(window)) return null;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(folderFor(type.id) ?? '', suggestedName),
    filters: filtersFor(type),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  await remember(type.id, filePath);
  return filePath;
}

/** Where Save writes: the open file, unless another program has changed it and the user would keep that. */
export async function pathToSaveOver(
  window: BrowserWindow,
  file: KnownFile | null,
  chooseName: () => Promise<string | null>,
): Promise<string | null> {
  if (!file) return chooseName();
  if (!(await hasChangedOnDisk(file.path, file.digest))) return file.path;
  const answer = await askToOverwrite(window, nameOf(file.path));
  if (answer === 'Save As…') return chooseName();
  return answer === 'Overwrite' ? file.path : null;
}
