import { askBeforeClosing } from '../closing';
import { acceptDrops, answerRequests, send } from '../ipc';
import { bringForward, createFormWindow } from '../windows';
import { runCommand, runSample } from './commands';
import { create } from './creating';
import { attachCrozzleMenu, updateCrozzleMenu } from './menu';
import { openFiles } from './opening';
import { mayDropGrid } from './saving';
import { Workspace } from './workspace';

let current: Workspace | null = null;

async function mayClose(workspace: Workspace): Promise<boolean> {
  const agreed = await workspace.inTurn(() => mayDropGrid(workspace));
  await workspace.log.written;
  return agreed === true;
}

function createWorkspace(): Workspace {
  const window = createFormWindow({
    form: 'crozzle',
    title: 'Crozzle',
    width: 1060,
    height: 720,
    minWidth: 560,
    minHeight: 420,
  });
  const workspace = new Workspace(window, () => {
    const { view } = workspace;
    updateCrozzleMenu(menu, view);
    window.setDocumentEdited(view.unsaved);
    send(window, 'crozzle:changed', view);
  });
  const menu = attachCrozzleMenu(workspace);
  updateCrozzleMenu(menu, workspace.view);

  answerRequests(window, 'crozzle', {
    'crozzle:view': () => workspace.view,
    'crozzle:show-best': () => workspace.state.run?.showBest(),
    'crozzle:command': (command) => runCommand(workspace, command),
    'crozzle:open-sample': (level) => runSample(workspace, level),
    'crozzle:create': (seconds) => workspace.inTurn(() => create(workspace, seconds)),
  });
  acceptDrops(window, 'crozzle', (paths) => workspace.inTurn(() => openFiles(workspace, paths)));
  askBeforeClosing(window, () => mayClose(workspace));
  window.on('closed', () => (current = null));
  return workspace;
}

/** Shows the Crozzle form, with these files in it. */
export function openCrozzle(paths: readonly string[]): void {
  const workspace = (current ??= createWorkspace());
  bringForward(workspace.window);
  void workspace.inTurn(() => openFiles(workspace, paths));
}
