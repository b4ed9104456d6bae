// A crozzle is saved in the format that was opened, or as Parlour's own file, which holds everything.
import { basename, extname } from 'node:path';
import {
  cellsOf,
  hasGrid,
  listOf,
  lostBySaving,
  ownFileText,
  textToSave,
} from '../../../../src-shared/crozzle/document';
import { writeGrid } from '../../../../src-shared/crozzle/formats/2015/grid';
import { givesTerms } from '../../../../src-shared/crozzle/formats/read';
import { extensionOf, isOwnFile, OWN_EXTENSION } from '../../../../src-shared/crozzle/formats/sets';
import { describeOtherLetters } from '../../../../src-shared/crozzle/formats/write';
import { listed } from '../../../../src-shared/listed';
import { digestOf, hasChangedOnDisk, isMissing } from '../../../files/disk-changes';
import { nameOf, stemOf } from '../../../files/file-name';
import { namedFilesOutOfReach } from '../../../files/file-set';
import { KINDS } from '../../../files/read-input';
import { hasRawBytes } from '../../../files/system-path';
import { chooseFileToSave } from '../../shell/file-dialogs';
import { isAsset } from '../../shell/locations';
import { ask, askToOverwrite, warn } from '../../shell/message-boxes';
import { crozzleToSave } from './file-types';
import { noteRecent } from './recent-store';
import { termsSourceOf, workOf } from './work';
import type { Workspace } from './workspace';
import { writeBeside } from './writing';

const AS_OWN_FILE = 'Save as .crozzle…';
const ANYWAY = 'Save Anyway';

function write(workspace: Workspace, path: string, text: string): Promise<boolean> {
  const { listPath, rulesPath } = workspace.state;
  return writeBeside(workspace, path, text, [listPath, rulesPath]);
}

async function writeAsOpened(workspace: Workspace, path: string): Promise<boolean> {
  const { document } = workspace.state;
  const text = textToSave(document);
  if (!(await write(workspace, path, text))) return false;
  const holdsTerms = document.texts.terms === undefined && givesTerms(text);
  workspace.earlierSources.add(termsSourceOf(workspace.state));
  workspace.update({
    savedDocument: document,
    gridPath: path,
    gridDigest: digestOf(text),
    ...(holdsTerms && { termsPath: path }),
    // It now holds what any other files gave.
    ...(isOwnFile(document.texts) && { listPath: null, rulesPath: null }),
  });
  await noteRecent(workspace.state);
  return true;
}

/** From then on, that one file is what is open. */
async function convertToOwnFile(workspace: Workspace, path: string): Promise<boolean> {
  const { document, opened } = workspace.state;
  const text = ownFileText(document, stemOf(path));
  if (text === null) {
    await warn(workspace.window, 'A .crozzle file needs valid words, size and rules.', 'Put their errors right first.');
    return false;
  }
  if (!(await write(workspace, path, text))) return false;
  workspace.earlierSources.add(termsSourceOf(workspace.state));
  const work = workOf({ wordlist: null, rules: null, grid: { path, text } });
  const latest = workspace.state.document;
  const typedMeanwhile = latest !== document && { cells: cellsOf(latest), rules: latest.rules, locks: latest.locks };
  workspace.update({ ...work, document: { ...work.document, ...typedMeanwhile }, opened: opened + 1 });
  await noteRecent(work);
  return true;
}

/** A copy to hand in. The .crozzle file stays open, as saved or unsaved as it was. */
async function copyGridAlone(workspace: Workspace, path: string): Promise<boolean> {
  const { document } = workspace.state;
  const size = listOf(document);
  if (!size) return writeAsOpened(workspace, path);
  if (!(await writeBeside(workspace, path, writeGrid(cellsOf(document), size), workspace.inputs))) return false;
  workspace.update({ status: `Saved a copy of the grid alone as ${nameOf(path)}` });
  return !workspace.unsaved;
}

/** Runs `save` unless the format would lose something, and the user prefers Parlour's own file, or no save. */
async function unlessLossy(
  workspace: Workspace,
  lost: readonly string[],
  save: () => Promise<boolean>,
): Promise<boolean> {
  if (lost.length === 0) return save();
  const { document } = workspace.state;
  const hasBetter = !isOwnFile(document.texts) && ownFileText(document, '') !== null;
  const answer = await ask(workspace.window, {
    message: `This kind of file cannot hold ${listed(lost)}.`,
    detail: hasBetter ? 'A .crozzle file holds the words, the rules, the grid and the locks together.' : '',
    buttons: [...(hasBetter ? [AS_OWN_FILE] : []), ...(hasGrid(document) ? [ANYWAY] : []), 'Cancel'],
  });
  if (answer === AS_OWN_FILE) return saveGridAs(workspace, OWN_EXTENSION);
  return answer === ANYWAY && save();
}

/** A 2017 or 2018 crozzle names its other files, which another folder may lack. */
async function filesOutOfReach({ state }: Workspace, path: string): Promise<string[]> {
  const missing = await namedFilesOutOfReach(path, state.document.texts.grid);
  return missing.map(([kind]) => `its ${KINDS[kind].name}, which is not in that folder`);
}

function suggestName({ state: { gridPath, document }, stem }: Workspace, extension: string): string {
  if (gridPath === null) return `${stem} created.${extension}`;
  // An entry is its author's file.
  if (document.texts.terms !== undefined) return `${stemOf(gridPath)} copy.${extension}`;
  return extension === OWN_EXTENSION ? `${stemOf(gridPath)}.${extension}` : basename(gridPath);
}

/** The name's extension chooses the format. `isLossKnown` spares a question that has just been answered. */
export async function saveGridAs(workspace: Workspace, offered?: string, isLossKnown = false): Promise<boolean> {
  const extension = offered ?? extensionOf(workspace.state.document.texts);
  const name = suggestName(workspace, extension);
  const path = await chooseFileToSave(workspace.window, 'Save Crozzle As', crozzleToSave(extension), name);
  if (path === null) return false;
  const { document } = workspace.state;
  const chosen = extname(path).slice(1).toLowerCase() || extension;
  const isOwn = extensionOf(document.texts) === OWN_EXTENSION;
  if (chosen === OWN_EXTENSION && (!isOwn || offered === OWN_EXTENSION)) return convertToOwnFile(workspace, path);
  if (isOwn && chosen === 'txt') {
    const letters = describeOtherLetters({ entries: listOf(document)?.entries ?? null, cells: cellsOf(document) });
    return unlessLossy(workspace, letters === null ? [] : [letters], () => copyGridAlone(workspace, path));
  }
  const lost = [...(isLossKnown ? [] : lostBySaving(document)), ...(await filesOutOfReach(workspace, path))];
  return unlessLossy(workspace, lost, () => writeAsOpened(workspace, path));
}

async function saveInPlace(workspace: Workspace): Promise<boolean> {
  const { gridPath, gridDigest } = workspace.state;
  const saveAs = (): Promise<boolean> => saveGridAs(workspace, undefined, true);
  // A sample belongs to the installed app, and a save cannot give a file a name that is not UTF-8.
  if (gridPath === null || isAsset(gridPath) || hasRawBytes(gridPath)) return saveAs();
  if (!(await hasChangedOnDisk(gridPath, gridDigest))) return writeAsOpened(workspace, gridPath);
  const answer = await askToOverwrite(workspace.window, nameOf(gridPath));
  if (answer === 'Save As…') return saveAs();
  return answer === 'Overwrite' && writeAsOpened(workspace, gridPath);
}

export async function saveGrid(workspace: Workspace): Promise<boolean> {
  const { gridPath, document } = workspace.state;
  // A file that was only opened stays byte for byte as it is: it may be someone's entry.
  if (!workspace.unsaved && gridPath !== null && !isAsset(gridPath) && !(await isMissing(gridPath))) return true;
  return unlessLossy(workspace, lostBySaving(document), () => saveInPlace(workspace));
}
