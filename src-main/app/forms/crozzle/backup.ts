import { apply } from '../../../../src-shared/crozzle/document';
import type { Cells } from '../../../../src-shared/crozzle/puzzle';
import { rememberLast } from '../../../../src-shared/remember-last';
import { warnOfStoredFile } from '../../shell/data-folder';
import { adopt, saveOwn, type Backup } from './backup-store';
import type { Workspace, WorkspaceState } from './workspace';

export { offerBackup } from './backup-offer';

/** Counted from the first change, so that typing cannot put it off. The rest of two seconds is for the disk. */
const DELAY_MS = 500;

/** The same work gives the very same backup, which is not written again. */
const backupOf = rememberLast((state: WorkspaceState, unsaved: boolean, best: Cells | null): Backup | null => {
  const { document, savedDocument, listPath, gridPath, gridDigest } = state;
  const backup = { time: Date.now(), document, savedDocument, listPath, gridPath, gridDigest };
  if (!best) return unsaved ? backup : null;
  // Untitled, as the search would have left it.
  return {
    ...backup,
    document: apply(document, { kind: 'created', cells: best }),
    savedDocument: { ...document, grid: null, locks: [] },
    gridPath: null,
  };
});

/** Keeps a copy of whatever is unsaved. `settled` brings the copy up to date at once, and waits for the disk. */
export function keepBackups(workspace: Workspace): { settled(): Promise<void> } {
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();
  let hasWarned = false;

  function warnOnce(error: Error): void {
    if (hasWarned) return;
    hasWarned = true;
    const advice = 'You can work on, but a crash would lose what you have not saved.';
    void warnOfStoredFile(workspace.window, 'Unsaved work cannot be backed up.', `${error.message}\n\n${advice}`);
  }

  async function backUp(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const { state, unsaved } = workspace;
    // A search improves without changing the state.
    if (state.run) backUpSoon();
    const earlier = writing;
    writing = saveOwn(backupOf(state, unsaved, state.run?.best ?? null)).then(() => earlier, warnOnce);
    await writing;
  }

  const backUpSoon = (): void => void (timer ??= setTimeout(() => void backUp(), DELAY_MS));
  workspace.onChange(backUpSoon);
  workspace.window.on('closed', () => {
    clearTimeout(timer);
    adopt(null);
  });
  return { settled: backUp };
}
