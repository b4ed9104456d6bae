import type { SheetOptions } from '../../src-shared/crozzle/formats/parts';
import { isSameData } from '../../src-shared/crozzle/formats/same-data';
import type { Cells } from '../../src-shared/crozzle/puzzle';
import { haveSameAnswers, type PuzzleDraft } from '../../src-shared/crozzle/puzzle-draft/draft';
import type { DraftEdit, MakerView } from '../../src-shared/crozzle/puzzle-draft/view';
import { missingFrom } from '../../src-shared/crozzle/puzzle-draft/wording';
import { PUZZLE_KINDS } from '../../src-shared/crozzle/sheet/worksheet';
import { rememberLast } from '../../src-shared/remember-last';
import { main } from '../controls/bridge';
import { onClick } from '../controls/button';
import { setText } from '../controls/element';
import { acceptDroppedFiles } from '../controls/file-drop';
import { actionOfKey } from '../crozzle/action-keys';
import { WordAdder } from './adding-words';
import { initializeComponent } from './form.designer';
import { showLayout, showOptions } from './show-puzzle';
import { listenToTable, removeRow, type TableHost } from './table-input';

let view = await main.request('maker:view');
/** Ahead of the view's own while an edit is on its way. */
let { draft } = view;
/** The row whose word is half typed, and so is not called faulty yet. */
let unfinishedRow: number | undefined;
let visit = 0;

const controls = initializeComponent(document.body);
const { table, sheet } = controls;
const adder = new WordAdder(controls, { draft: () => draft, setDraft: (next, isNew) => edit(next, { isNew }) });

const tableHost: TableHost = {
  rows: () => draft.rows,
  setRows(rows, isTyping) {
    if (rows.length < draft.rows.length) adder.forget();
    unfinishedRow = isTyping ? table.place?.row : undefined;
    edit({ ...draft, rows }, isTyping ? { visit } : {});
  },
  addWords: (source, row) => adder.add({ source, file: null, isNew: false }, row),
  split: (row) => adder.split(row),
  leave: () => sheet.title.focus(),
};

// The main process answers every edit with a view, which must not cost a second showing of the same puzzle.
const showIfNew = rememberLast(
  (shown: PuzzleDraft, cells: Cells | null, isTightening: boolean, unfinished?: number) => {
    // A layout that is still tightening may yet place the words that it lacks.
    const missing = missingFrom({ draft: shown, cells: isTightening ? null : cells }).filter(
      ({ row, kind }) => row !== unfinished || kind !== 'fault',
    );
    table.show(shown.rows, missing);
    showOptions(sheet, shown);
    showLayout(controls, { draft: shown, cells }, isTightening, missing);
  },
);

function render(): void {
  const cells = haveSameAnswers(draft, view.draft) ? view.cells : null;
  showIfNew(draft, cells, view.isTightening || cells === null, unfinishedRow);
  document.title = `${view.unsaved ? '*' : ''}${view.name} - Puzzle Maker`;
  for (const [command, button] of controls.commands) button.disabled = view.disabled.includes(command);
  controls.clear.disabled = draft.rows.length === 0;
  setText(controls.status, view.status);
}

function keepIfSame<Value>(old: Value, copy: Value): Value {
  return isSameData(old, copy) ? old : copy;
}

function edit(next: PuzzleDraft, how: Pick<DraftEdit, 'visit' | 'isNew'> = {}): void {
  draft = next;
  void main.request('maker:edit', { revision: view.revision, draft, ...how });
  render();
}

function editSheet(change: Partial<SheetOptions>, how?: Pick<DraftEdit, 'visit'>): void {
  edit({ ...draft, sheet: { ...draft.sheet, ...change } }, how);
}

/** Another draft comes by Undo or by opening. The focus follows the first row that it changes. */
function takeView(next: MakerView): void {
  const [isReplaced, { rows }, { place }] = [next.revision !== view.revision, draft, table];
  view = { ...next, draft: keepIfSame(draft, next.draft), cells: keepIfSame(view.cells, next.cells) };
  if (!isReplaced) return render();
  [{ draft }, unfinishedRow] = [view, undefined];
  adder.forget();
  // What a dialog holds was meant for the draft before.
  document.querySelector<HTMLDialogElement>('dialog:modal')?.close();
  render();
  const row = draft.rows.findIndex(({ text, clue }, at) => text !== rows[at]?.text || clue !== rows[at].clue);
  if (row >= 0) table.focus({ row, column: draft.rows[row]?.text === rows[row]?.text ? 'clue' : 'text' });
  else if (place) table.focus(place);
}

function clear(): void {
  tableHost.setRows([]);
  table.focus({ row: 0, column: 'text' });
}

async function takeArrivals(): Promise<void> {
  for (const arrival of await main.request('maker:arrivals')) adder.add(arrival);
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

main.on('maker:changed', takeView);
main.on('maker:arrived', () => void takeArrivals());
main.on('maker:table', (action) => {
  if (isDialogOpen()) return;
  if (action === 'clear') clear();
  else if (table.place) removeRow(table, tableHost, table.place.row);
});
document.addEventListener('keydown', (event) => {
  const action = actionOfKey(event);
  if ((action !== 'undo' && action !== 'redo') || isDialogOpen()) return;
  event.preventDefault();
  void main.request('maker:command', action);
});
for (const [command, button] of controls.commands) onClick(button, () => main.request('maker:command', command));
onClick(controls.clear, clear);
listenToTable(table, tableHost);
document.addEventListener('focusin', () => visit++);
table.root.addEventListener('focusout', () => {
  if (unfinishedRow === undefined) return;
  unfinishedRow = undefined;
  // Not at once, as the row that lost the focus may be one that a render is removing.
  queueMicrotask(render);
});
sheet.title.addEventListener('input', () => edit({ ...draft, title: sheet.title.value }, { visit }));
sheet.instruction.addEventListener('input', () => editSheet({ instruction: sheet.instruction.value }, { visit }));
for (const kind of PUZZLE_KINDS) sheet.kinds[kind].addEventListener('change', () => editSheet({ kind }));
for (const option of ['nameLine', 'wordBank'] as const) {
  sheet[option].addEventListener('change', () => editSheet({ [option]: sheet[option].checked }));
}
acceptDroppedFiles();
render();
table.focus({ row: 0, column: 'text' });
// What changed while the page was loading.
takeView(await main.request('maker:view'));
await takeArrivals();
