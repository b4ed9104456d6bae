import { RANKING_COMMANDS, type Progress, type RankingView } from '../../src-shared/crozzle/ranking/view';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { initializeComponent } from './form.designer';

/** Long enough that a half-typed pattern is not ranked. */
const TYPING_PAUSE_MS = 250;

const { tools, open, list, folder, match, table, notice, strip } = initializeComponent(document.body);
let typing: number | undefined;

function showProgress(progress: Progress | null): void {
  strip.progress.hidden = progress === null;
  if (progress?.total) strip.progress.value = progress.done / progress.total;
  else strip.progress.removeAttribute('value');
}

function show(view: RankingView): void {
  document.title = `${view.folderName} - Ranking`;
  list.input.value = view.listName;
  folder.input.value = view.folderName;
  table.setRows(view.rows);
  table.root.hidden = open.disabled = view.rows.length === 0;
  notice.hidden = view.rows.length > 0;
  setText(notice, view.status);
  setText(strip.status, view.status);
  strip.strict.hidden = !view.strict;
  tools['save-csv'].disabled = !view.canSave;
  showProgress(view.progress);
}

for (const command of RANKING_COMMANDS) onClick(tools[command], () => main.request('ranking:command', command));
onClick(open, () => table.openSelected());
table.onOpen = (index) => void main.request('ranking:open', index);
match.input.addEventListener('input', () => {
  clearTimeout(typing);
  typing = setTimeout(() => void main.request('ranking:match', match.input.value), TYPING_PAUSE_MS);
});
acceptDroppedFiles();
main.on('ranking:changed', show);
main.on('ranking:progress', showProgress);

const first = await main.request('ranking:view');
match.input.value = first.pattern;
show(first);
