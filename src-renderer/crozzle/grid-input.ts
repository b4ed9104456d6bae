// The keyboard, the mouse and the clipboard in the grid, as in any crossword editor.
import { letterAt } from '../../src-shared/crozzle/editing/cells';
import { lettersTyped } from '../../src-shared/crozzle/alphabet';
import { alphabetOfDocument, cellsOf } from '../../src-shared/crozzle/document';
import { BLANK, type Cell } from '../../src-shared/crozzle/puzzle';
import { actionOfKey } from './action-keys';
import { listenToComposing } from './composing';
import type { Editor } from './editor';
import type { GridView } from './grid/grid-view';

const PAGE_ROWS = 10;
const CARET_MOVES: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  PageUp: { row: -PAGE_ROWS, column: 0 },
  PageDown: { row: PAGE_ROWS, column: 0 },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};

function isSameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

function advance(grid: GridView, steps: number): void {
  const { cell, direction } = grid.caret;
  grid.placeCaret({
    cell: direction === 'down' ? { ...cell, row: cell.row + steps } : { ...cell, column: cell.column + steps },
  });
}

function type(grid: GridView, editor: Editor, letter: string): void {
  editor.edit({ kind: 'write', letters: [{ ...grid.caret.cell, letter }] });
  advance(grid, 1);
}

/** Clears the selection or the caret's letter, or on an empty cell the one before it. */
function rubOut(grid: GridView, editor: Editor): void {
  const { cell, anchor } = grid.caret;
  if (isSameCell(cell, anchor) && letterAt(cellsOf(editor.document), cell) === BLANK) advance(grid, -1);
  editor.run('delete');
}

/** False for a key that means nothing in the grid. */
function press(grid: GridView, editor: Editor, { key, shiftKey }: KeyboardEvent): boolean {
  const { cell, anchor } = grid.caret;
  const move = CARET_MOVES[key];
  const letters = key === BLANK ? BLANK : key.length === 1 && lettersTyped(key, alphabetOfDocument(editor.document));
  if (move) {
    const to = { row: cell.row + move.row, column: cell.column + move.column };
    grid.placeCaret({ cell: to, anchor: shiftKey ? anchor : to });
  } else if (letters) for (const letter of letters) type(grid, editor, letter);
  else if (key === 'Backspace') rubOut(grid, editor);
  else if (key === 'Escape') grid.placeCaret({ cell });
  else return false;
  return true;
}

function listenToKeys(grid: GridView, editor: Editor, onCaret: () => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.isComposing || document.querySelector('dialog:modal')) return;
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    const action = actionOfKey(event);
    const isInGrid = grid.cursorCell.hasFocus;
    const selectsText = action === 'select-all' && event.target instanceof HTMLInputElement;
    if (action && (isInGrid || isCommand) && !selectsText) editor.run(action);
    else if (!isInGrid || isCommand || !press(grid, editor, event)) return;
    event.preventDefault();
    if (isInGrid) onCaret();
  });
}

/** A contest has no use for accents, and is spared an input method's pop-ups. */
function listenToAccents(grid: GridView, editor: Editor, onCaret: () => void): void {
  const setComposing = listenToComposing(grid.cursorCell.cell, (text) => {
    const alphabet = alphabetOfDocument(editor.document);
    for (const typed of text) for (const letter of lettersTyped(typed, alphabet) ?? '') type(grid, editor, letter);
    onCaret();
  });
  editor.onReceive = () => setComposing(alphabetOfDocument(editor.document) !== null);
  editor.onReceive();
}

function listenToMouse(grid: GridView, editor: Editor, onCaret: () => void): void {
  grid.surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const cell = grid.cellUnder(event);
    if (grid.cursorCell.hasFocus && isSameCell(cell, grid.caret.cell) && isSameCell(cell, grid.caret.anchor))
      editor.run('turn');
    grid.placeCaret({ cell, anchor: event.shiftKey ? grid.caret.anchor : cell });
    grid.surface.setPointerCapture(event.pointerId);
    grid.cursorCell.focus();
    onCaret();
  });
  // Or the scroller would take the focus back.
  grid.surface.addEventListener('mousedown', (event) => event.preventDefault());
  grid.surface.addEventListener('pointermove', (event) => {
    if (grid.surface.hasPointerCapture(event.pointerId))
      grid.placeCaret({ ...grid.caret, cell: grid.cellUnder(event) });
  });
}

function listenToClipboard(grid: GridView, editor: Editor): void {
  const listen = (name: 'copy' | 'cut' | 'paste', use: (clipboard: DataTransfer) => void): void =>
    document.addEventListener(name, (event) => {
      if (!grid.cursorCell.hasFocus || !event.clipboardData) return;
      event.preventDefault();
      use(event.clipboardData);
    });
  listen('copy', (clipboard) => clipboard.setData('text/plain', editor.copy()));
  listen('cut', (clipboard) => {
    clipboard.setData('text/plain', editor.copy());
    editor.run('delete');
  });
  listen('paste', (clipboard) => editor.paste(clipboard.getData('text/plain')));
}

/** `onCaret` hears whenever the user has chosen a cell. */
export function listenToGrid(grid: GridView, editor: Editor, onCaret: () => void): void {
  listenToKeys(grid, editor, onCaret);
  listenToAccents(grid, editor, onCaret);
  listenToMouse(grid, editor, onCaret);
  listenToClipboard(grid, editor);
  grid.cursorCell.root.addEventListener('focusin', onCaret);
}
