// The open list can be edited, in the Word List form or on disk, and the grid and its locks outlast that.
import {
  apply,
  documentOf,
  listAsTyped,
  rulesOf,
  withoutGrid,
  type List,
} from '../../../../src-shared/crozzle/document';
import { withNotesOf } from '../../../../src-shared/crozzle/list-draft/held-words';
import type { Rules } from '../../../../src-shared/crozzle/rules/rules';
import { nameOf } from '../../../files/file-name';
import { readInput } from '../../../files/read-input';
import { isSameFile } from '../../../files/same-file';
import type { HeldWords, ListFile } from '../word-list/saved-lists';
import { openFiles } from './opening';
import { noteRecent } from './recent-store';
import { termsSourceOf } from './work';
import type { Workspace } from './workspace';

/** Says whether the text was new. */
export function reviseList(workspace: Workspace, text: string): boolean {
  const { document: before, savedDocument } = workspace.state;
  const document = apply(before, { kind: 'revised-list', text });
  if (document === before) return false;
  // A grid that has taken a new size is to be saved again.
  const saved = document.cells === before.cells ? savedDocument : withoutGrid(savedDocument);
  workspace.update({ document, savedDocument: { ...saved, texts: { ...saved.texts, wordlist: text } } });
  return true;
}

async function isEditOfOpenList({ state: { listPath } }: Workspace, list: ListFile): Promise<boolean> {
  if (listPath === null) return false;
  return (list.isToUse && list.source === listPath) || isSameFile(list.path, listPath);
}

/** The user's own rules stay, whatever level the list gives. */
async function replaceWords(workspace: Workspace, edited: List, level: Rules | null): Promise<void> {
  await workspace.state.run?.stop();
  const { document: before } = workspace.state;
  const revised = apply(before, { kind: 'words', list: withNotesOf(listAsTyped(before), edited) });
  const document = level && rulesOf(before)?.name ? apply(revised, { kind: 'rules', rules: level }) : revised;
  workspace.update({ document, status: 'Checked again with the edited words' });
}

/** The words go only to the crozzle that they came from, which is opened again if need be. */
async function takeWords(workspace: Workspace, { list: edited, source }: HeldWords): Promise<boolean> {
  const isOpen = (): boolean => source === termsSourceOf(workspace.state) || workspace.earlierSources.has(source);
  if (!isOpen() && source !== null) await openFiles(workspace, [source]);
  if (!isOpen()) return false;
  await replaceWords(workspace, edited, null);
  return true;
}

/** Whether the open crozzle was saved as a .crozzle file, and so left this list behind, while the list was edited. */
function isEarlierList({ state, earlierSources }: Workspace, { source }: ListFile): boolean {
  return state.listPath === null && source !== null && earlierSources.has(source);
}

function readList(workspace: Workspace, path: string): Promise<{ readonly text: string } | null> {
  return workspace.tryFiles('The file cannot be opened.', () => readInput(path, 'wordlist'));
}

async function takeEarlierList(workspace: Workspace, path: string): Promise<void> {
  const file = await readList(workspace, path);
  if (!file) return;
  const edited = documentOf({ wordlist: file.text });
  const list = listAsTyped(edited);
  await (list ? replaceWords(workspace, list, rulesOf(edited)) : openFiles(workspace, [path]));
}

async function takeListFile(workspace: Workspace, list: ListFile): Promise<void> {
  const { path, isToUse } = list;
  if (isToUse && isEarlierList(workspace, list)) return takeEarlierList(workspace, path);
  if (!(await isEditOfOpenList(workspace, list))) return openFiles(workspace, isToUse ? [path] : []);
  const file = await readList(workspace, path);
  if (!file || (file.text === workspace.state.document.texts.wordlist && path === workspace.state.listPath)) return;
  await workspace.state.run?.stop();
  reviseList(workspace, file.text);
  workspace.update({ listPath: path, status: `Checked again with ${nameOf(path)}` });
  workspace.logCheck('Validate');
  await noteRecent(workspace.state);
}

/** False where the words could not be taken, and so are still the Word List form's to keep. */
export async function takeSavedList(workspace: Workspace, saved: ListFile | HeldWords): Promise<boolean> {
  if ('list' in saved) return takeWords(workspace, saved);
  await takeListFile(workspace, saved);
  return true;
}
