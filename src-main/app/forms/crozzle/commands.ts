import { listAsTyped } from '../../../../src-shared/crozzle/document';
import { hasListFile } from '../../../../src-shared/crozzle/formats/sets';
import { isMadePuzzle } from '../../../../src-shared/crozzle/puzzle-draft/file';
import type { CrozzleCommand } from '../../../../src-shared/crozzle/view';
import { send } from '../../shell/ipc';
import { editInMaker } from './made-puzzles';
import { openEntry, openGrid, openWordList } from './opening';
import { saveGrid, saveGridAs } from './saving';
import { validate } from './validating';
import { termsSourceOf } from './work';
import type { Workspace } from './workspace';
import { saveLogAs } from './writing';

function toggleStrict(workspace: Workspace): void {
  workspace.update({ strict: !workspace.state.strict });
  if (workspace.log.lastEntry !== null) workspace.logCheck('Validate');
}

async function newWordList(): Promise<void> {
  (await import('../word-list/window')).openWordListForm({});
}

/** Words that have no file of the form's kind are handed over, and come back as an edit. */
async function editWordList(workspace: Workspace): Promise<void> {
  const { state } = workspace;
  const { document, listPath } = state;
  if (isMadePuzzle(document)) return editInMaker(workspace);
  const form = await import('../word-list/window');
  const held = hasListFile(document.texts) && document.list === null ? null : listAsTyped(document);
  if (held) form.openHeldWords({ list: held, source: termsSourceOf(state) });
  else form.openWordListForm({ text: document.texts.wordlist ?? undefined, path: listPath ?? undefined });
}

async function rank(workspace: Workspace): Promise<void> {
  const { openRanking } = await import('../ranking/window');
  await openRanking(workspace, (path) => void workspace.inTurn(() => openEntry(workspace, path)));
}

async function print(workspace: Workspace, output: 'printer' | 'pdf' | 'png' | 'ipuz'): Promise<void> {
  const { printCrozzle } = await import('../sheet/print');
  await printCrozzle(workspace, output);
}

const ACTIONS: Readonly<Record<CrozzleCommand, (workspace: Workspace) => unknown>> = {
  'open-word-list': openWordList,
  'open-crozzle': openGrid,
  'new-word-list': newWordList,
  'edit-word-list': editWordList,
  'edit-rules': ({ window }) => send(window, 'crozzle:show', 'edit-rules'),
  print: (workspace) => print(workspace, 'printer'),
  'export-pdf': (workspace) => print(workspace, 'pdf'),
  'export-png': (workspace) => print(workspace, 'png'),
  'export-ipuz': (workspace) => print(workspace, 'ipuz'),
  solve: async (workspace) => (await import('../solve/crozzle')).solveCrozzle(workspace),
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
