import { apply, textToSave, withoutGrid, type CrozzleDocument } from '../../../../src-shared/crozzle/document';
import type { FileKind } from '../../../../src-shared/crozzle/formats/parts';
import { digestOf, isMissing } from '../../../files/disk-changes';
import { readInput } from '../../../files/read-input';
import { reviseList } from './list-editing';
import type { Workspace } from './workspace';

async function textOf(workspace: Workspace, path: string | null, kind: FileKind): Promise<string | null> {
  if (path === null) return null;
  const failure = 'The file cannot be read again, so what is open is checked instead.';
  return (await workspace.tryFiles(failure, () => readInput(path, kind)))?.text ?? null;
}

function holdsGrid(document: CrozzleDocument, text: string): boolean {
  return text === (document.cells === null ? document.texts.grid : textToSave(document));
}

/** Says whether the file had changed. A word that still stands there stays locked. */
async function readGridAgain(workspace: Workspace): Promise<boolean> {
  const { document: before, gridPath, gridDigest } = workspace.state;
  const text = await textOf(workspace, gridPath, 'grid');
  const isOnlyCopy = gridPath !== null && (await isMissing(gridPath));
  // What was typed meanwhile is unsaved, and so comes first.
  if (workspace.state.document !== before) return false;
  const read = text === null || holdsGrid(before, text) ? before : apply(before, { kind: 'grid', text });
  const document = apply(read, { kind: 'lock', words: before.locks });
  workspace.update({
    document,
    savedDocument: isOnlyCopy ? withoutGrid(document) : document,
    gridDigest: text === null ? gridDigest : digestOf(text),
  });
  return document !== before;
}

/** Checks the files as they now are on disk, except that a grid with unsaved changes stays as it is. */
export async function validate(workspace: Workspace): Promise<void> {
  const wasUnsaved = workspace.unsaved;
  const listText = await textOf(workspace, workspace.state.listPath, 'wordlist');
  const isListNew = listText !== null && reviseList(workspace, listText);
  const isGridNew = !wasUnsaved && (await readGridAgain(workspace));
  const changes = [wasUnsaved && 'the unsaved changes', (isListNew || isGridNew) && 'the changes on disk'];
  const note = changes.filter(Boolean).join(' and ');
  workspace.update({ status: `Validated at ${new Date().toLocaleTimeString()}${note && `, with ${note}`}` });
  workspace.logCheck('Validate');
}
