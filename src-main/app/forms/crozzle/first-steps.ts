// What the empty form offers, and the samples.
import type { LevelName } from '../../../../src-shared/crozzle/rules/levels';
import type { FirstStep } from '../../../../src-shared/crozzle/view';
import { send } from '../../shell/ipc';
import { openForm } from '../../shell/open-form';
import { create } from './creating';
import { openAlone, openFiles, openGrid, openWordList } from './opening';
import { sampleContest, sampleFiles } from './samples';
import type { Workspace } from './workspace';

/** Its rules are the fewest to learn: a word may cross any number of others. */
const FIRST_LEVEL = 'HARD';
const SAMPLE_SECONDS = 10;

/** False where the user cancelled, kept what was open, or chose a file that was refused. */
async function opens(workspace: Workspace, open: () => Promise<void>): Promise<boolean> {
  const { opened } = workspace.state;
  await open();
  return workspace.state.opened !== opened;
}

export function openSample(workspace: Workspace, level: LevelName): Promise<void> {
  const { list, grid } = sampleFiles(level);
  return openFiles(workspace, [list, grid]);
}

/** With an empty grid, whatever was waiting for a list. */
function openSampleList(workspace: Workspace, level: LevelName): Promise<boolean> {
  return opens(workspace, () => openAlone(workspace, sampleFiles(level).list));
}

/** The sample's crozzle is only scored: it is not opened, so neither the user nor the creator starts from it. */
export async function openContest(workspace: Workspace, level: LevelName): Promise<void> {
  const contest = await sampleContest(level);
  if (!contest || !(await openSampleList(workspace, level))) return;
  const status = `Type words, or click suggestions: the best one each time scores ${contest.par}. F1 shows the rules.`;
  workspace.update({ contest, status });
  send(workspace.window, 'crozzle:show', 'grid');
}

async function check(workspace: Workspace): Promise<void> {
  if ((await opens(workspace, () => openGrid(workspace))) && !workspace.report().hasWordList) {
    await openWordList(workspace);
  }
}

async function createFromList(workspace: Workspace): Promise<void> {
  if ((await opens(workspace, () => openWordList(workspace))) && workspace.view.enabled.create) {
    send(workspace.window, 'crozzle:show', 'create');
  }
}

async function createFromSample(workspace: Workspace): Promise<void> {
  if (await openSampleList(workspace, FIRST_LEVEL)) await create(workspace, { seconds: SAMPLE_SECONDS, mode: 'new' });
}

export const FIRST_STEP_ACTIONS: Readonly<Record<FirstStep, (workspace: Workspace) => Promise<void>>> = {
  check,
  'check-sample': (workspace) => openSample(workspace, FIRST_LEVEL),
  create: createFromList,
  'create-sample': createFromSample,
  make: () => openForm('maker'),
  contest: (workspace) => openContest(workspace, FIRST_LEVEL),
};
