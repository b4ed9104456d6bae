import type { Ranked } from '../../src-shared/crozzle/ranking/standings';
import {
  RANKING_COMMANDS,
  SAVE_COMMANDS,
  type Progress,
  type RankingView,
} from '../../src-shared/crozzle/ranking/view';
import { escapeControls } from '../../src-shared/crozzle/text';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { initializeComponent } from './form.designer';

/** Long enough that a half-typed pattern is not ranked. */
const TYPING_PAUSE_MS = 250;
/** Of the entries that share the selected one's grid. Sorting by that column shows them all. */
const MOST_NAMED = 3;

const { tools, open, list, folder, match, table, notice, hint, skipped, strip } = initializeComponent(document.body);
let typing: number | undefined;
let sameGrids: RankingView['sameGrids'] = [];

function showHint(row: Ranked | undefined): void {
  const group = row?.sameGrid ? (sameGrids[row.sameGrid - 1] ?? []) : [];
  const others = group.filter((file) => file !== row?.file);
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : '';
  const alike = `Same grid as ${escapeControls(others.slice(0, MOST_NAMED).join(', '))}${more}`;
  setText(hint, others.length > 0 ? alike : 'Double-click an entry, or press Enter, to open it in Crozzle.');
  hint.className = others.length > 0 ? 'same-grid' : 'muted';
}

function showProgress(progress: Progress | null): void {
  strip.progress.hidden = progress === null;
  if (progress?.total) strip.progress.value = progress.done / progress.total;
  else strip.progress.removeAttribute('value');
}

function show(view: RankingView): void {
  document.title = `${view.folderName} - Ranking`;
  list.input.value = view.listName;
  folder.input.value = view.folderName;
  sameGrids = view.sameGrids;
  table.setRows(view.rows);
  table.root.hidden = view.rows.length === 0;
  for (const button of [open, tools['previous-entry'], tools['next-entry']]) button.disabled = view.rows.length === 0;
  skipped.table.setRows(view.skipped.map(({ file, reason }) => [escapeControls(file), escapeControls(reason)]));
  skipped.root.hidden = view.skipped.length === 0;
  notice.hidden = view.rows.length > 0;
  setText(notice, view.status);
  setText(strip.status, view.status);
  strip.strict.hidden = !view.strict;
  setText(strip.saved, '');
  for (const command of SAVE_COMMANDS) tools[command].disabled = !view.canSave;
  showProgress(view.progress);
}

for (const command of RANKING_COMMANDS) onClick(tools[command], () => main.request('ranking:command', command));
onClick(open, () => table.openSelected());
table.onPastEnd = (by) => void main.request('ranking:past-end', by);
table.onSelect = showHint;
table.onOpen = (index) => void main.request('ranking:open', index);
match.input.addEventListener('input', () => {
  clearTimeout(typing);
  typing = setTimeout(() => void main.request('ranking:match', match.input.value), TYPING_PAUSE_MS);
});
acceptDroppedFiles();
main.on('ranking:changed', show);
main.on('ranking:progress', showProgress);
main.on('ranking:step', (by) => table.step(by));
main.on('ranking:saved', (text) => setText(strip.saved, text));

const first = await main.request('ranking:view');
match.input.value = first.pattern;
show(first);
