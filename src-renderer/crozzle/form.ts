import { checkCells, type Report } from '../../src-shared/crozzle/check';
import { checkDocument } from '../../src-shared/crozzle/document';
import { cellsOfWord } from '../../src-shared/crozzle/judging/layout';
import type { Cells } from '../../src-shared/crozzle/puzzle';
import type { CrozzleView } from '../../src-shared/crozzle/view';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { createDialog } from './create-dialog';
import { initializeComponent } from './form.designer';
import { rulesDialog } from './rules-dialog';
import { showReport } from './show-report';

const PROGRESS_TICK_MS = 100;

const controls = initializeComponent(document.body);
const dialogs = {
  create: createDialog(document.body, (seconds) => main.request('crozzle:create', seconds)),
  rules: rulesDialog(document.body),
};

let view = await main.request('crozzle:view');
/** The creator's best so far, shown in place of the document's grid while it runs. */
let preview: Cells | null = null;
let report: Report;
let progressTimer: number | undefined;

function titleOf({ gridName, listName, unsaved }: CrozzleView): string {
  const name = gridName ?? listName;
  return name === null ? 'Crozzle' : `${unsaved ? '*' : ''}${name} - Crozzle`;
}

function showProgress(): void {
  const { run } = view;
  clearTimeout(progressTimer);
  controls.strip.progress.hidden = run === null;
  if (run === null) return;
  controls.strip.progress.value = (Date.now() - run.startedAt) / 1000 / run.seconds;
  progressTimer = setTimeout(showProgress, PROGRESS_TICK_MS);
}

function render(): void {
  report = checkDocument(view.document, view.strict);
  if (preview && report.puzzle) report = checkCells(report.puzzle, preview);
  document.title = titleOf(view);
  for (const [command, button] of controls.tools) button.disabled = !view.enabled[command];
  setText(controls.list.name, view.listName ?? 'None open');
  setText(controls.grid.name, preview ? 'Best so far' : (view.gridName ?? 'None open'));
  setText(controls.strip.status, view.status);
  setText(controls.strip.log, `Log: ${view.logPath}`);
  controls.strip.strict.hidden = !view.strict;
  // Ten improvements a second would drown a screen reader; it hears the last.
  controls.result.verdict.ariaBusy = String(view.run !== null);
  showReport(controls, report, view);
  showProgress();
}

main.on('crozzle:changed', (next) => {
  view = next;
  if (view.run === null) preview = null;
  render();
});
main.on('crozzle:improved', (cells) => {
  preview = cells;
  render();
});
main.on('crozzle:show', (name) => {
  if (!document.querySelector('dialog:modal')) dialogs[name]();
});

for (const [command, button] of controls.tools) onClick(button, () => main.request('crozzle:command', command));
for (const [level, button] of controls.grid.samples) onClick(button, () => main.request('crozzle:open-sample', level));
onClick(controls.grid.fit, () => controls.grid.view.fit());
controls.grid.zoom.addEventListener('input', () => controls.grid.view.zoomTo(controls.grid.zoom.valueAsNumber));
controls.grid.view.onZoom = (cellPixels) => (controls.grid.zoom.valueAsNumber = cellPixels);
controls.problems.onSelect = (index) => {
  controls.list.words.clearSelection();
  controls.grid.view.mark({ kind: 'problem', cells: report.problems[index]?.cells ?? [] });
};
controls.list.words.onSelect = (index) => {
  const placed = report.placedWords.filter(({ text }) => text === report.listedWords[index]);
  controls.problems.clearSelection();
  controls.grid.view.mark({ kind: 'word', cells: placed.flatMap(cellsOfWord) });
};
acceptDroppedFiles();
render();
if (view.run) await main.request('crozzle:show-best');
