import { apply, documentOf, withoutGrid, type CrozzleDocument } from '../../../../src-shared/crozzle/document';
import type { FileKind } from '../../../../src-shared/crozzle/formats/parts';
import { isOwnFile } from '../../../../src-shared/crozzle/formats/sets';
import { digestOf, isMissing } from '../../../files/disk-changes';
import { readInput } from '../../../files/read-input';
import { reviseList } from './list-editing';
import { withConfiguration } from './work';
import type { Workspace } from './workspace';

async function textOf(workspace: Workspace, path: string | null, kind: FileKind): Promise<string | null> {
  if (path === null) return null;
  const failure = 'The file cannot be read again, so what is open is checked instead.';
  return (await workspace.tryFiles(failure, () => readInput(path, kind)))?.text ?? null;
}

/** A word that still stands there stays locked, unless the file has locks of its own. */
function withGridFile(before: CrozzleDocument, text: string, givesTerms: boolean): CrozzleDocument {
  if (isOwnFile(before.texts)) return documentOf({ grid: text });
  const read = apply(givesTerms ? { ...before, rules: null, list: null } : before, { kind: 'grid', text });
  return apply(read, { kind: 'lock', words: before.locks });
}

/** Says whether the file had changed. Under a new list it is read anew all the same, as its size may now be wrong. */
async function readGridAgain(workspace: Workspace, isListNew: boolean): Promise<boolean> {
  const { document: before, gridPath, gridDigest, termsPath } = workspace.state;
  const text = await textOf(workspace, gridPath, 'grid');
  const isOnlyCopy = gridPath !== null && (await isMissing(gridPath));
  // What was typed meanwhile is unsaved, and so comes first.
  if (workspace.state.document !== before) return false;
  if (isOnlyCopy) workspace.update({ savedDocument: withoutGrid(before) });
  if (text === null || (digestOf(text) === gridDigest && !isListNew)) return false;
  const document = withGridFile(before, text, gridPath === termsPath);
  workspace.update({ document, savedDocument: document, gridDigest: digestOf(text) });
  return true;
}

/** Says whether the file had changed. Rules that the user has edited stay in its place. */
async function readRulesAgain(workspace: Workspace): Promise<boolean> {
  const { rulesPath: path } = workspace.state;
  const text = await textOf(workspace, path, 'rules');
  const { document } = workspace.state;
  if (path === null || text === null || text === document.texts.rules || document.rules !== null) return false;
  workspace.update(withConfiguration(workspace.state, { path, text }));
  return true;
}

/** Checks the files as they now are on disk, except that a crozzle with unsaved changes stays as it is. */
export async function validate(workspace: Workspace): Promise<void> {
  const wasUnsaved = workspace.unsaved;
  const listText = await textOf(workspace, workspace.state.listPath, 'wordlist');
  // Words that the user has edited stay in place of the file's.
  const isListNew = listText !== null && workspace.state.document.list === null && reviseList(workspace, listText);
  const areRulesNew = await readRulesAgain(workspace);
  const isGridNew = !wasUnsaved && (await readGridAgain(workspace, isListNew));
  const changes = [
    wasUnsaved && 'the unsaved changes',
    (isListNew || areRulesNew || isGridNew) && 'the changes on disk',
  ];
  const note = changes.filter(Boolean).join(' and ');
  workspace.update({ status: `Validated at ${new Date().toLocaleTimeString()}${note && `, with ${note}`}` });
  workspace.logCheck('Validate');
}
