// What typing, the keys and pasting do in the table.
import { BLANK_ROW, isFilled, type DraftRow } from '../../src-shared/crozzle/puzzle-draft/draft';
import { withClueColumn } from '../../src-shared/crozzle/puzzle-draft/rows';
import type { Place, WordsTable } from './words-table';

export interface TableHost {
  rows(): readonly DraftRow[];
  setRows(rows: readonly DraftRow[], isTyping?: boolean): void;
  /** Hands text to the importer, whose words go in at this row, or else at the end. */
  addWords(text: string, row?: number): void;
  /** Has the importer read a row's word, which is more than a word. */
  split(row: number): void;
  /** Takes the focus out of the table, which Tab would take long to do. */
  leave(): void;
}

const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };
/** What divides the words of a list, or a word from its clue. */
const DIVIDER = /\S\s*(?:[,;:|=]|\s\p{Dash}\s)\s*\S/u;
/** Pasted text may be more than a phrase also where it has brackets, or four words. */
const WORDY = /\(|(?:\S+\s+){3}\S/u;

export function removeRow(table: WordsTable, host: TableHost, row: number): void {
  const column = table.place?.column ?? 'text';
  if (row < host.rows().length) host.setRows(host.rows().toSpliced(row, 1));
  table.focus({ row, column });
}

function type(table: WordsTable, host: TableHost, place: Place): void {
  const { row, column } = place;
  const typed = { ...(host.rows()[row] ?? BLANK_ROW), [column]: table.boxAt(place).value };
  host.setRows(host.rows().toSpliced(row, 1, typed), true);
}

/** False for a key that the box itself is to have. */
function press(table: WordsTable, host: TableHost, { row, column }: Place, key: string): boolean {
  const isBlank = (at: number): boolean => !isFilled(host.rows()[at] ?? BLANK_ROW);
  const step = ROW_STEPS[key];
  if (step !== undefined) table.focus({ row: row + step, column });
  else if (key === 'Enter') table.focus({ row: row + 1, column: isBlank(row + 1) ? 'text' : column });
  else if (key === 'Escape') host.leave();
  else if (key === 'Backspace' && column === 'text' && isBlank(row) && table.boxAt({ row, column }).value === '') {
    removeRow(table, host, row);
    table.focus({ row: row - 1, column });
  } else return false;
  return true;
}

/** A list goes to the importer, and a column of clues beside the words. Anything else goes into the box. */
function paste(table: WordsTable, host: TableHost, place: Place, pasted: string): void {
  const [text, box] = [pasted.trim(), table.boxAt(place)];
  const lines = text.split(/\r\n|[\r\n]/);
  const isList = lines.length > 1 || (box.value === '' && (DIVIDER.test(text) || WORDY.test(text)));
  if (text.includes('\t') || (place.column === 'text' && isList)) return host.addWords(pasted, place.row);
  const withClues = withClueColumn(host.rows(), place.row, pasted);
  if (withClues) return host.setRows(withClues);
  box.setRangeText(lines.length > 1 ? lines.join(' ') : text, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
  type(table, host, place);
}

function isInTextBox({ target }: Event): boolean {
  return target instanceof Element && target.matches('[type=text], textarea, dialog *');
}

export function listenToTable(table: WordsTable, host: TableHost): void {
  table.onRemove = (row) => removeRow(table, host, row);
  table.root.addEventListener('input', () => table.place && type(table, host, table.place));
  // Otherwise "cat - a pet" would go into the grid as CATAPET.
  table.onWordTyped = (row) => {
    const { text, clue } = host.rows()[row] ?? BLANK_ROW;
    if (clue.trim() === '' && DIVIDER.test(text)) host.split(row);
  };
  table.root.addEventListener('keydown', (event) => {
    const { place } = table;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
    if (place && isPlain && press(table, host, place, event.key)) event.preventDefault();
  });
  document.addEventListener('paste', (event) => {
    const [{ place }, text = ''] = [table, event.clipboardData?.getData('text/plain')];
    if (text.trim() === '' || (!place && isInTextBox(event))) return;
    event.preventDefault();
    if (place) paste(table, host, place, text);
    else host.addWords(text);
  });
  // Text that is dragged from another program. A word that is dropped in a box stays there.
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('text/plain')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    const text = event.dataTransfer?.files.length === 0 ? event.dataTransfer.getData('text/plain').trim() : '';
    if (text === '' || (isInTextBox(event) && !/[\t\r\n]/.test(text))) return;
    event.preventDefault();
    host.addWords(text);
  });
}
