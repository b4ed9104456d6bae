import { textToSave, type CrozzleDocument } from '../../../../src-shared/crozzle/document';
import type { FileKind } from '../../../../src-shared/crozzle/reading/file-kind';
import { digestOf, isMissing } from '../../../files/disk-changes';
import { readInput } from '../../../files/read-input';
import type { Workspace } from './workspace';

async function textOf(workspace: Workspace, path: string | null, kind: FileKind): Promise<string | null> {
  if (path === null) return null;
  const failure = 'The file cannot be read again, so what is open is checked instead.';
  return (await workspace.tryFiles(failure, () => readInput(path, kind)))?.text ?? null;
}

function holdsGrid(document: CrozzleDocument, text: string): boolean {
  const { grid } = document;
  return grid !== null && text === ('text' in grid ? grid.text : textToSave(document));
}

/** The same document where neither text is new. Locks go with the grid that they were set on. */
function withTexts(document: CrozzleDocument, listText: string | null, gridText: string | null): CrozzleDocument {
  const listed = listText === null || listText === document.listText ? document : { ...document, listText };
  return gridText === null || holdsGrid(document, gridText)
    ? listed
    : { ...listed, grid: { text: gridText }, locks: [] };
}

/** Says whether the files had changed. */
async function readAgain(workspace: Workspace): Promise<boolean> {
  const { document: before, listPath, gridPath, gridDigest, opened } = workspace.state;
  const listText = await textOf(workspace, listPath, 'wordlist');
  const gridText = await textOf(workspace, gridPath, 'grid');
  const isOnlyCopy = gridPath !== null && (await isMissing(gridPath));
  // What was typed meanwhile is unsaved, and so comes first.
  if (workspace.state.document !== before) return false;
  const document = withTexts(before, listText, gridText);
  workspace.update({
    document,
    // Undo cannot bring back another word list.
    opened: document.listText === before.listText ? opened : opened + 1,
    savedDocument: isOnlyCopy ? { ...document, grid: null, locks: [] } : document,
    gridDigest: gridText === null ? gridDigest : digestOf(gridText),
  });
  return document !== before;
}

/** Checks the files as they now are on disk, or, where there are unsaved changes, what is open. */
export async function validate(workspace: Workspace): Promise<void> {
  let note = ', with the unsaved changes';
  if (!workspace.unsaved) note = (await readAgain(workspace)) ? ', with the changes on disk' : '';
  workspace.update({ status: `Validated at ${new Date().toLocaleTimeString()}${note}` });
  workspace.logCheck('Validate');
}
