import { checkCells, type Report } from '../../src-shared/crozzle/check';
import { apply, checkDocument, listOf, missingParts, rulesOf } from '../../src-shared/crozzle/document';
import { hasLetters, lettersOfWord } from '../../src-shared/crozzle/editing/cells';
import type { Cells, PlacedWord } from '../../src-shared/crozzle/puzzle';
import { LEVELS } from '../../src-shared/crozzle/rules/levels';
import { mostStandings, type Rules } from '../../src-shared/crozzle/rules/rules';
import type { CrozzleView } from '../../src-shared/crozzle/view';
import { rememberLast } from '../../src-shared/remember-last';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { createDialog } from './create-dialog';
import { Editor } from './editor';
import { initializeComponent } from './form.designer';
import { listenToGrid } from './grid-input';
import { editRulesDialog } from './rules/edit-dialog';
import { rulesHelpDialog } from './rules/help-dialog';
import { createRunPanel } from './run/panel';
import { showContest } from './show-contest';
import { showReport } from './show-report';
import { showView } from './show-view';
import { createSuggestions } from './suggestions/panel';
import { createWelcome } from './welcome';

const PROGRESS_TICK_MS = 100;

const suggestions = createSuggestions({ place: (word) => editor.place(word), mark: markWords });
const runPanel = createRunPanel();
const welcome = createWelcome((step) => main.request('crozzle:first-step', step));
const controls = initializeComponent(document.body, { suggestions: suggestions.root, run: runPanel.root, welcome });
const grid = controls.grid.view;
const askToCreate = createDialog(document.body, (payload) => main.request('crozzle:create', payload));
const showRules = rulesHelpDialog(document.body);
const editRules = editRulesDialog(document.body, {
  preview(rules) {
    trialRules = rules;
    render();
    return report;
  },
  accept(rules) {
    if (editor.edit({ kind: 'rules', rules })) setText(controls.strip.status, 'Changed the rules');
  },
});

let view = await main.request('crozzle:view');
/** The creator's best so far, shown in place of the document's grid while it runs. */
let preview: Cells | null = null;
/** What the Rules dialog holds, while it is open. */
let trialRules: Rules | null = null;
let report: Report;
let progressTimer: number | undefined;

const editor: Editor = new Editor(
  {
    grid,
    report: () => report,
    mayEdit: () => view.run === null && !grid.root.hidden,
    changed({ cells, rules, list, locks }) {
      void main.request('crozzle:edited', { revision: view.revision, cells, rules, list, locks });
      render();
    },
    say: (message) => setText(controls.strip.status, message),
  },
  view.document,
);

function markWords(words: readonly PlacedWord[]): void {
  grid.mark({ kind: 'word', cells: words.flatMap(lettersOfWord) });
}

function showProgress(): void {
  const { run } = view;
  clearTimeout(progressTimer);
  controls.strip.progress.hidden = run === null;
  if (run === null) return;
  const elapsed = (Date.now() - run.startedAt) / 1000;
  controls.strip.progress.value = elapsed / run.seconds;
  runPanel.tick(elapsed, preview ? report.score : 0);
  progressTimer = setTimeout(showProgress, PROGRESS_TICK_MS);
}

// The main process answers every edit with a view, which must not cost a second showing of the same report.
const showIfNew = rememberLast((shown: Report, locks: readonly PlacedWord[], ..._names: (string | null)[]) => {
  showReport(controls, shown, locks, view);
  suggestions.show(shown, grid.cursorCell.hasFocus && view.run === null ? { cell: grid.caret.cell } : null);
});

function render(): void {
  const shown = trialRules ? apply(editor.document, { kind: 'rules', rules: trialRules }) : editor.document;
  report = checkDocument(shown, view.strict);
  if (preview && report.puzzle) report = checkCells(report.puzzle, preview);
  showView(controls, view, preview !== null, missingParts(shown));
  showIfNew(report, editor.document.locks, view.listName, view.rulesName, view.gridName);
  showContest(controls.result.contest, view.contest, report);
  runPanel.follow(report);
  showProgress();
}

function takeView(next: CrozzleView): void {
  const previous = view;
  view = next;
  if (view.run === null) preview = null;
  const [isNew, isFresh] = [view.revision !== previous.revision, view.opened !== previous.opened];
  if (isNew || isFresh) editor.receive(view.document, isFresh);
  if (view.status !== previous.status || isFresh) setText(controls.strip.status, view.status);
  if (isFresh) runPanel.clear();
  // What a dialog holds was meant for the crozzle that was open before.
  if (isFresh) document.querySelector<HTMLDialogElement>('dialog:modal')?.close();
  if (view.run && !previous.run) runPanel.begin(view.run.seconds);
  render();
  if (previous.run && !view.run) {
    if (isNew) runPanel.end(report);
    else runPanel.clear();
  }
  if (isNew) grid.revealLetters();
}

main.on('crozzle:changed', takeView);
main.on('crozzle:improved', (cells) => {
  preview = cells;
  render();
  grid.revealLetters();
});
main.on('crozzle:edit', (action) => {
  if (!document.querySelector('dialog:modal')) editor.run(action);
});
main.on('crozzle:show', (name) => {
  if (document.querySelector('dialog:modal')) return;
  const rules = rulesOf(editor.document);
  const hasOwnPoints = listOf(editor.document)?.entries.some(({ points }) => points !== undefined) ?? false;
  if (name === 'grid') grid.focusMiddle();
  else if (name === 'rules') showRules(rules);
  else if (name === 'edit-rules') editRules(rules ?? LEVELS.EASY, hasOwnPoints);
  else askToCreate({ hasLetters: hasLetters(report.cells), lockCount: editor.document.locks.length });
});

for (const [command, button] of controls.tools) onClick(button, () => main.request('crozzle:command', command));
onClick(controls.grid.fit, () => grid.fit());
controls.grid.zoom.addEventListener('input', () => grid.zoomTo(controls.grid.zoom.valueAsNumber));
grid.onZoom = (cellPixels) => (controls.grid.zoom.valueAsNumber = cellPixels);
listenToGrid(grid, editor, () => suggestions.show(report, view.run ? null : { cell: grid.caret.cell }));
controls.problems.onSelect = (index) => {
  const cells = report.problems[index]?.cells ?? [];
  controls.list.words.clearSelection();
  grid.mark({ kind: 'problem', cells });
  if (cells[0]) grid.placeCaret({ cell: cells[0] });
};
controls.list.words.onSelect = (index) => {
  const word = report.listedWords[index];
  const placed = report.placedWords.filter(({ text }) => text === word);
  controls.problems.clearSelection();
  const mayStandAgain = report.puzzle !== null && placed.length < mostStandings(report.puzzle.rules);
  suggestions.show(report, word !== undefined && !view.run && (placed.length === 0 || mayStandAgain) ? { word } : null);
  markWords(placed);
  if (placed[0]) grid.placeCaret({ cell: placed[0], direction: placed[0].direction });
};
acceptDroppedFiles();
setText(controls.strip.status, view.status);
if (view.run) runPanel.begin(view.run.seconds);
render();
grid.revealLetters();
if (view.run) await main.request('crozzle:show-best');
