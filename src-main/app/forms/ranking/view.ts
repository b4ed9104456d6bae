import { foldSkipped } from '../../../../src-shared/crozzle/ranking/skipped';
import { describeNoEntries, describeRanking, sameGridGroups } from '../../../../src-shared/crozzle/ranking/standings';
import type { RankingView } from '../../../../src-shared/crozzle/ranking/view';
import { nameOf } from '../../../files/file-name';
import type { SessionState } from '../../../ranking/session';
import type { Workspace } from '../crozzle/workspace';

const NO_LIST = 'Nothing can be ranked until the word list in Crozzle is valid. Its problems are listed there.';

export function folderNameOf({ found, sources }: SessionState): string {
  const folder = found?.folder ?? sources[0] ?? '';
  return nameOf(folder) || folder;
}

export function canSave({ progress, rows }: SessionState): boolean {
  return progress === null && rows.length > 0;
}

function describe({ terms, progress, rows, found }: SessionState): string {
  if (terms === null) return NO_LIST;
  if (progress !== null) return 'Checking the entries…';
  const count = found?.entries.length ?? 0;
  if (rows.length === 0) return describeNoEntries(count);
  const leftOut = rows.length < count ? ` Match leaves out ${count - rows.length}.` : '';
  return describeRanking(rows, found?.skipped ?? []) + leftOut;
}

export function viewOf(state: SessionState, workspace: Workspace): RankingView {
  const { pattern, ranked, rows, found, progress } = state;
  return {
    listName: workspace.view.listName ?? 'Untitled',
    folderName: folderNameOf(state),
    strict: workspace.state.strict,
    pattern,
    // Paths and reports stay in this process.
    rows: rows.map(({ rank, file, valid, score, problem, sameGrid }) => ({
      rank,
      file,
      valid,
      score,
      problem,
      sameGrid,
    })),
    sameGrids: sameGridGroups(ranked),
    skipped: foldSkipped(found?.skipped ?? []),
    progress,
    status: describe(state),
    canSave: canSave(state),
  };
}
