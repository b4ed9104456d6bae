import type { MakerCommand } from '../../../../src-shared/crozzle/puzzle-draft/view';
import type { Backup } from '../../shell/backups/format';
import { chooseBackups } from '../../shell/backups/offer';
import { askBeforeClosing } from '../../shell/closing';
import { acceptDrops, answerRequests, send } from '../../shell/ipc';
import { bringForward, createFormWindow } from '../../shell/windows';
import { MakerEditor } from './editor';
import type { HandedPuzzle } from './hand-over';
import { attachMakerMenu, updateMakerMenu } from './menu';
import { chooseAndAdd, chooseAndOpen, newPuzzle, openFile, pasteWords, takeFromCrozzle } from './opening';
import { openInCrozzle, printPuzzle, solvePuzzle } from './outputs';
import { mayDropPuzzle, savePuzzle, savePuzzleAs } from './saving';

const ACTIONS: Readonly<Record<MakerCommand, (editor: MakerEditor) => unknown>> = {
  new: newPuzzle,
  open: chooseAndOpen,
  'add-file': chooseAndAdd,
  paste: pasteWords,
  save: savePuzzle,
  'save-as': savePuzzleAs,
  undo: (editor) => editor.step('undo'),
  redo: (editor) => editor.step('redo'),
  printer: (editor) => printPuzzle(editor, 'printer'),
  pdf: (editor) => printPuzzle(editor, 'pdf'),
  png: (editor) => printPuzzle(editor, 'png'),
  ipuz: (editor) => printPuzzle(editor, 'ipuz'),
  html: (editor) => printPuzzle(editor, 'html'),
  'another-layout': (editor) => editor.findAnotherLayout(),
  solve: solvePuzzle,
  'open-in-crozzle': openInCrozzle,
};

let current: MakerEditor | null = null;

async function mayClose(editor: MakerEditor): Promise<boolean> {
  const agreed = (await editor.inTurn(() => mayDropPuzzle(editor))) === true;
  if (agreed) await editor.backups.finish();
  return agreed;
}

function createEditor(): MakerEditor {
  const window = createFormWindow({ form: 'maker', width: 1180, height: 760, minWidth: 560, minHeight: 360 });
  const editor = new MakerEditor(window);
  const run = async (command: MakerCommand): Promise<void> => {
    await editor.inTurn(() => editor.view.disabled.includes(command) || ACTIONS[command](editor));
  };
  const menu = attachMakerMenu(window, run);
  updateMakerMenu(menu, editor.view);
  editor.onChange(() => {
    const { view } = editor;
    window.setDocumentEdited(view.unsaved);
    updateMakerMenu(menu, view);
    send(window, 'maker:changed', view);
  });
  answerRequests(window, 'maker', {
    'maker:view': () => editor.view,
    'maker:edit': (edit) => editor.takeEdit(edit),
    'maker:command': run,
    'maker:arrivals': () => editor.arrivals.splice(0),
  });
  acceptDrops(window, 'maker', async (paths) => {
    for (const path of paths) await editor.inTurn(() => openFile(editor, path, false));
  });
  askBeforeClosing(window, () => mayClose(editor));
  window.on('closed', () => (current = null));
  return editor;
}

/** Shows the one Puzzle Maker form, and does this in it. */
function showForm(task: (editor: MakerEditor) => unknown): void {
  const editor = (current ??= createEditor());
  bringForward(editor.window);
  void editor.inTurn(() => task(editor));
}

async function recover(editor: MakerEditor, backup: Backup): Promise<void> {
  if (backup.work.form !== 'maker' || !(await mayDropPuzzle(editor))) return;
  const { puzzle, ...state } = backup.work.state;
  editor.backups.adopt(backup);
  editor.open(puzzle, { ...state, status: 'Recovered unsaved work' });
}

/** A form that is new offers the puzzles that an earlier run left unsaved. */
export function openMaker(): void {
  const isNew = current === null;
  showForm(async (editor) => {
    const [backup] = isNew ? await chooseBackups(editor.window, 'maker') : [];
    if (backup) await recover(editor, backup);
  });
}

export function recoverPuzzle(backup: Backup): void {
  showForm((editor) => recover(editor, backup));
}

export function makePuzzleOf(path: string): void {
  showForm((editor) => openFile(editor, path, true));
}

export function editPuzzle(puzzle: Omit<HandedPuzzle, 'basedOn'>): void {
  showForm((editor) => takeFromCrozzle(editor, puzzle));
}
