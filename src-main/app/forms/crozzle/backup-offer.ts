import type { Backup, Work } from '../../shell/backups/format';
import { chooseBackups } from '../../shell/backups/offer';
import { sampleContest } from './samples';
import type { Workspace } from './workspace';

function isOfFiles({ form, state }: Work, paths: readonly string[]): boolean {
  return form === 'crozzle' && paths.every((path) => [state.listPath, state.rulesPath, state.gridPath].includes(path));
}

async function recover(workspace: Workspace, backup: Backup): Promise<void> {
  const { form, state } = backup.work;
  if (form === 'maker') return (await import('../maker/window')).recoverPuzzle(backup);
  if (form === 'word-list') return (await import('../word-list/window')).recoverWordList(backup, state);
  const { contestLevel, ...work } = state;
  const contest = contestLevel ? await sampleContest(contestLevel) : null;
  workspace.backups.adopt(backup);
  workspace.update({ ...work, contest, opened: workspace.state.opened + 1, status: 'Recovered unsaved work' });
}

/** `paths` are the files that Crozzle was opened with. Gives those that are still to be opened. */
export async function offerBackups(workspace: Workspace, paths: readonly string[]): Promise<readonly string[]> {
  const wanted = await chooseBackups(workspace.window, 'crozzle');
  for (const backup of wanted) await recover(workspace, backup);
  return wanted.some(({ work }) => isOfFiles(work, paths)) ? [] : paths;
}
