// A puzzle goes to the Puzzle Maker for its words and clues, and comes here for its grid.
import { documentOf, ownFileText, withoutGrid, type CrozzleDocument } from '../../../../src-shared/crozzle/document';
import { isSameData } from '../../../../src-shared/crozzle/formats/same-data';
import { isOwnFile } from '../../../../src-shared/crozzle/formats/sets';
import type { HandedPuzzle } from '../maker/hand-over';
import { mayDropAll } from './dropping';
import { NO_WORK } from './work';
import type { Workspace } from './workspace';

/** As a `.crozzle` file: the very one that was read, where nothing has changed or it has errors. */
function textOf(document: CrozzleDocument): string {
  const asRead = document.texts.terms ?? document.texts.grid ?? '';
  return isSameData(document, documentOf({ grid: asRead })) ? asRead : (ownFileText(document, '') ?? asRead);
}

export async function editInMaker(workspace: Workspace): Promise<void> {
  await workspace.state.run?.stop();
  const { editPuzzle } = await import('../maker/window');
  const { document, gridPath: path, gridDigest: digest } = workspace.state;
  const file = isOwnFile(document.texts) && path !== null && digest !== null ? { path, digest } : null;
  editPuzzle({ text: textOf(document), file, isSaved: !workspace.unsaved });
}

/** False where the user keeps what is open. */
export async function takeMadePuzzle(workspace: Workspace, handed: HandedPuzzle): Promise<boolean> {
  await workspace.state.run?.stop();
  const { text, file, isSaved, basedOn } = handed;
  if (textOf(workspace.state.document) !== basedOn && !(await mayDropAll(workspace))) return false;
  const document = documentOf({ grid: text });
  workspace.earlierSources.clear();
  workspace.update({
    ...NO_WORK,
    document,
    savedDocument: isSaved ? document : withoutGrid(document),
    ...(file && { termsPath: file.path, gridPath: file.path, gridDigest: file.digest }),
    opened: workspace.state.opened + 1,
    contest: null,
    status: "Opened the Puzzle Maker's puzzle",
  });
  return true;
}
