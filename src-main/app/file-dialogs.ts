import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { Store } from '../files/store';
import { dataFile } from './locations';

/** A kind of file. Its dialogs open in the folder where one was last chosen. */
export interface FileType {
  readonly id: string;
  readonly filter: FileFilter;
}

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };
const ANY_TYPE = 'any';
const FOLDERS = z.record(z.string(), z.string());

let store: Store<z.infer<typeof FOLDERS>> | undefined;

function folders(): NonNullable<typeof store> {
  return (store ??= new Store({ path: dataFile('folders.json'), version: 1, schema: FOLDERS }));
}

function folderFor(type: FileType): string {
  const known = folders().value;
  return known?.[type.id] ?? known?.[ANY_TYPE] ?? app.getPath('documents');
}

async function remember(type: FileType, path: string): Promise<void> {
  // A forgotten folder is no loss worth a message box.
  await folders()
    .save({ ...folders().value, [type.id]: dirname(path), [ANY_TYPE]: dirname(path) })
    .catch(() => {});
}

/** GTK matches extensions by letter case, and Windows programs often write them in capitals. */
function filtersFor({ filter }: FileType): FileFilter[] {
  const capitals = process.platform === 'linux' ? filter.extensions.map((extension) => extension.toUpperCase()) : [];
  return [{ ...filter, extensions: [...filter.extensions, ...capitals] }, ALL_FILES];
}

export async function chooseFileToOpen(window: BrowserWindow, title: string, type: FileType): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: folderFor(type),
    filters: filtersFor(type),
    properties: ['openFile'],
  });
  const [path] = filePaths;
  if (canceled || path === undefined) return null;
  await remember(type, path);
  return path;
}

export async function chooseFileToSave(
  window: BrowserWindow,
  title: string,
  type: FileType,
  suggestedName: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(folderFor(type), suggestedName),
    filters: filtersFor(type),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  await remember(type, filePath);
  return filePath;
}
