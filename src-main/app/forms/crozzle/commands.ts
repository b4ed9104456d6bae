import type { LevelName } from '../../../../src-shared/crozzle/rules/levels';
import type { CrozzleCommand } from '../../../../src-shared/crozzle/view';
import { send } from '../../shell/ipc';
import { openGrid, openHere, openSample, openWordList } from './opening';
import { saveGrid, saveGridAs, saveLogAs } from './saving';
import { validate } from './validating';
import type { Workspace } from './workspace';

function toggleStrict(workspace: Workspace): void {
  workspace.update({ strict: !workspace.state.strict });
  if (workspace.log.lastEntry !== null) workspace.logCheck('Validate');
}

async function editWordList(list: { text?: string; path?: string }): Promise<void> {
  const { openWordListForm } = await import('../word-list/window');
  openWordListForm(list);
}

async function rank(workspace: Workspace): Promise<void> {
  const { openRanking } = await import('../ranking/window');
  await openRanking(workspace, (listPath, entryPath) => openHere(workspace, listPath, entryPath));
}

async function print(workspace: Workspace, output: 'printer' | 'pdf' | 'png'): Promise<void> {
  const { printCrozzle } = await import('../sheet/print');
  await printCrozzle(workspace, output);
}

const ACTIONS: Readonly<Record<CrozzleCommand, (workspace: Workspace) => unknown>> = {
  'open-word-list': openWordList,
  'open-crozzle': openGrid,
  'new-word-list': () => editWordList({}),
  'edit-word-list': (workspace) =>
    editWordList({
      text: workspace.state.document.texts.wordlist ?? undefined,
      path: workspace.state.listPath ?? undefined,
    }),
  print: (workspace) => print(workspace, 'printer'),
  'export-pdf': (workspace) => print(workspace, 'pdf'),
  'export-png': (workspace) => print(workspace, 'png'),
  rank,
  'previous-entry': ({ state }) => state.ranking?.step(-1),
  'next-entry': ({ state }) => state.ranking?.step(1),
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
