import type { LevelName } from '../../../src-shared/crozzle/levels';
import type { CrozzleCommand } from '../../../src-shared/crozzle/view';
import { send } from '../ipc';
import { openGrid, openSample, openWordList } from './opening';
import { saveGrid, saveGridAs, saveLogAs } from './saving';
import type { Workspace } from './workspace';

function validate(workspace: Workspace): void {
  workspace.update({ status: `Validated at ${new Date().toLocaleTimeString()}` });
  workspace.logCheck('Validate');
}

function toggleStrict(workspace: Workspace): void {
  workspace.update({ strict: !workspace.state.strict });
  if (workspace.log.lastEntry !== null) validate(workspace);
}

const ACTIONS: Readonly<Record<CrozzleCommand, (workspace: Workspace) => unknown>> = {
  'open-word-list': openWordList,
  'open-crozzle': openGrid,
  save: saveGrid,
  'save-as': saveGridAs,
  'save-log': saveLogAs,
  validate,
  strict: toggleStrict,
  create: ({ window }) => send(window, 'crozzle:show', 'create'),
  stop: ({ state }) => state.run?.stop(),
  rules: ({ window }) => send(window, 'crozzle:show', 'rules'),
};

/** The menu and the form's buttons both come here. */
export async function runCommand(workspace: Workspace, command: CrozzleCommand): Promise<void> {
  await workspace.inTurn(() => workspace.view.enabled[command] && ACTIONS[command](workspace));
}

export async function runSample(workspace: Workspace, level: LevelName): Promise<void> {
  await workspace.inTurn(() => openSample(workspace, level));
}
