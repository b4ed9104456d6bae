// Whatever would replace unsaved work first ends the creator's run, keeping its best, and asks.
import { hasGridChanged } from '../../../../src-shared/crozzle/changes';
import { isOwnFile } from '../../../../src-shared/crozzle/formats/sets';
import { askToSave } from '../../shell/message-boxes';
import { saveGrid } from './saving';
import type { Workspace } from './workspace';

/** False where the work must stay. `discard` goes back to what is saved, which also ends the backup. */
async function offerToSave(workspace: Workspace, discard: () => void): Promise<boolean> {
  const { score } = workspace.report();
  const answer = await askToSave(workspace.window, score > 0 ? `this crozzle, which scores ${score}` : 'this crozzle');
  if (answer === 'discard') discard();
  return answer === 'save' ? saveGrid(workspace) : answer === 'discard';
}

/** Before the letters and the locks are replaced. The words and the rules stay as they are. */
export async function mayDropGrid(workspace: Workspace): Promise<boolean> {
  await workspace.state.run?.stop();
  const { document, savedDocument: saved } = workspace.state;
  if (!hasGridChanged(document, saved)) return true;
  const texts = { ...document.texts, grid: saved.texts.grid };
  return offerToSave(workspace, () =>
    workspace.update({ document: { ...document, texts, cells: saved.cells, locks: saved.locks } }),
  );
}

/** Before another file's grid is opened. A .crozzle file is then no longer what Save writes, so all of it counts. */
export function mayLeaveGridFile(workspace: Workspace): Promise<boolean> {
  return isOwnFile(workspace.state.document.texts) ? mayDropAll(workspace) : mayDropGrid(workspace);
}

export async function mayDropAll(workspace: Workspace): Promise<boolean> {
  await workspace.state.run?.stop();
  return (
    !workspace.unsaved || offerToSave(workspace, () => workspace.update({ document: workspace.state.savedDocument }))
  );
}
