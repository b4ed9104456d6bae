// The open list can be edited, in the Word List form or on disk, and the grid and its locks outlast that.
import { apply, listOf, withoutGrid, type List } from '../../../../src-shared/crozzle/document';
import { withNotesOf } from '../../../../src-shared/crozzle/list-draft/held-words';
import { nameOf } from '../../../files/file-name';
import { readInput } from '../../../files/read-input';
import { isSameFile } from '../../../files/same-file';
import type { ListFile, SavedList } from '../word-list/saved-lists';
import { openFiles } from './opening';
import { noteRecent } from './recent-store';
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

async function takeWords(workspace: Workspace, edited: List): Promise<void> {
  await workspace.state.run?.stop();
  const { document } = workspace.state;
  const list = withNotesOf(listOf(document), edited);
  workspace.update({
    document: apply(document, { kind: 'words', list }),
    status: 'Checked again with the edited words',
  });
}

export async function takeSavedList(workspace: Workspace, list: SavedList): Promise<void> {
  if ('entries' in list) return takeWords(workspace, list);
  const { path, isToUse } = list;
  if (!(await isEditOfOpenList(workspace, list))) return openFiles(workspace, isToUse ? [path] : []);
  const file = await workspace.tryFiles('The file cannot be opened.', () => readInput(path, 'wordlist'));
  if (!file || (file.text === workspace.state.document.texts.wordlist && path === workspace.state.listPath)) return;
  await workspace.state.run?.stop();
  reviseList(workspace, file.text);
  workspace.update({ listPath: path, status: `Checked again with ${nameOf(path)}` });
  workspace.logCheck('Validate');
  await noteRecent(workspace.state);
}
