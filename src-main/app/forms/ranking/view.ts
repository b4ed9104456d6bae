import { basename } from 'node:path';
import { describeNoEntries, describeRanking } from '../../../../src-shared/crozzle/ranking/standings';
import type { RankingView } from '../../../../src-shared/crozzle/ranking/view';
import { escapeControls } from '../../../../src-shared/crozzle/text';
import type { RankingSession } from '../../../ranking/session';
import type { Workspace } from '../crozzle/workspace';

type State = RankingSession['state'];

const NO_LIST = 'Nothing can be ranked until the word list in Crozzle is valid. Its problems are listed there.';

export function folderNameOf({ found, sources }: State): string {
  const folder = found?.folder ?? sources[0] ?? '';
  return escapeControls(basename(folder) || folder);
}

function describe({ terms, progress, rows, found }: State): string {
  if (terms === null) return NO_LIST;
  if (progress !== null) return 'Checking the entries…';
  const count = found?.entries.length ?? 0;
  if (rows.length === 0) return describeNoEntries(count);
  return describeRanking(rows) + (rows.length < count ? ` Match leaves out ${count - rows.length}.` : '');
}

export function viewOf(state: State, workspace: Workspace): RankingView {
  const { pattern, rows, progress } = state;
  return {
    listName: workspace.view.listName ?? 'Untitled',
    folderName: folderNameOf(state),
    strict: workspace.state.strict,
    pattern,
    rows,
    progress,
    status: describe(state),
    canSave: progress === null && rows.length > 0,
  };
}
