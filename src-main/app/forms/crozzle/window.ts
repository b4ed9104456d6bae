import { askBeforeClosing } from '../../shell/closing';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { bringForward, createFormWindow } from '../../shell/windows';
import { receiveMadePuzzles } from '../maker/hand-over';
import { receiveSavedLists } from '../word-list/saved-lists';
import { offerBackups } from './backup-offer';
import { runCommand } from './commands';
import { create } from './creating';
import { mayDropAll } from './dropping';
import { FIRST_STEP_ACTIONS } from './first-steps';
import { takeSavedList } from './list-editing';
import { takeMadePuzzle } from './made-puzzles';
import { attachCrozzleMenu, updateCrozzleMenu } from './menu';
import { openFiles } from './opening';
import { onRecentFilesChanged } from './recent-files';
import { Workspace } from './workspace';

let current: Workspace | null = null;

async function mayClose(workspace: Workspace): Promise<boolean> {
  const agreed = await workspace.inTurn(() => mayDropAll(workspace));
  await Promise.all([workspace.log.written, agreed && workspace.backups.finish()]);
  return agreed === true;
}

/** A native menu cannot be changed in its items, so a change of the recent files builds it anew. */
function keepMenu(workspace: Workspace): void {
  let menu = attachCrozzleMenu(workspace);
  const update = (): void => updateCrozzleMenu(menu, workspace.view);
  const stopListening = onRecentFilesChanged(() => {
    menu = attachCrozzleMenu(workspace);
    update();
  });
  workspace.window.on('closed', stopListening);
  workspace.onChange(update);
  update();
}

function createWorkspace(): Workspace {
  const window = createFormWindow({
    form: 'crozzle',
    width: 1120,
    height: 780,
    minWidth: 560,
    minHeight: 420,
  });
  const workspace = new Workspace(window);
  keepMenu(workspace);
  workspace.onChange(() => {
    const { view } = workspace;
    window.setDocumentEdited(view.unsaved);
    send(window, 'crozzle:changed', view);
  });

  answerRequests(window, 'crozzle', {
    'crozzle:view': () => workspace.view,
    'crozzle:show-best': () => workspace.state.run?.showBest(),
    'crozzle:edited': (edited) => workspace.takeEdit(edited),
    'crozzle:command': (command) => runCommand(workspace, command),
    'crozzle:first-step': (step) => workspace.inTurn(() => FIRST_STEP_ACTIONS[step](workspace)),
    'crozzle:create': (payload) => workspace.inTurn(() => create(workspace, payload)),
  });
  acceptDrops(window, 'crozzle', (paths) => workspace.inTurn(() => openFiles(workspace, paths)));
  askBeforeClosing(window, () => mayClose(workspace));
  window.on('closed', () => (current = null));
  receiveSavedLists((list) => workspace.inTurn(() => takeSavedList(workspace, list)));
  window.on('closed', () => receiveSavedLists(null));
  receiveMadePuzzles((puzzle) => workspace.inTurn(() => takeMadePuzzle(workspace, puzzle)));
  window.on('closed', () => receiveMadePuzzles(null));
  return workspace;
}

/** Shows the Crozzle form, with these files in it. */
export function openCrozzle(paths: readonly string[]): void {
  const isNew = current === null;
  const workspace = (current ??= createWorkspace());
  bringForward(workspace.window);
  void workspace.inTurn(async () => openFiles(workspace, isNew ? await offerBackups(workspace, paths) : paths));
}
