import { rememberLast } from '../remember-last';
import { check, type Report } from './check';
import { extentOf, holdsWord, sameCells, shift, write, type Written } from './editing/cells';
import type { Cell, Cells, PlacedWord, Puzzle, Size } from './puzzle';
import { gridFromCells, readGrid, writeGrid, type GridReading } from './formats/2015/grid';
import { readWordList, type WordListReading } from './formats/2015/word-list';

/** A file's text is kept as it was read, so that its problems keep their places, until the first edit. */
export type DocumentGrid = { readonly text: string } | { readonly cells: Cells };

/** What is open in the Crozzle form. */
export interface CrozzleDocument {
  readonly listText: string | null;
  readonly grid: DocumentGrid | null;
  /** The words that the creator must leave in place. Each stands in the grid. */
  readonly locks: readonly PlacedWord[];
}

export type Edit =
  | { readonly kind: 'list'; readonly text: string }
  | { readonly kind: 'revised-list'; readonly text: string }
  | { readonly kind: 'grid'; readonly text: string }
  | { readonly kind: 'created'; readonly cells: Cells }
  | { readonly kind: 'write'; readonly letters: readonly Written[] }
  | { readonly kind: 'move'; readonly by: Cell }
  | { readonly kind: 'lock'; readonly words: readonly PlacedWord[] };

export const EMPTY_DOCUMENT: CrozzleDocument = { listText: null, grid: null, locks: [] };

// A list outlasts many grids, and a document is checked for every change of the view around it.
const listReading = rememberLast((text: string | null) => (text === null ? null : readWordList(text)));
const textReading = rememberLast(readGrid);
const cellsReading = rememberLast((cells: Cells, list: WordListReading | null) =>
  gridFromCells(cells, sizeOf(list, cells)),
);
// Undo goes back and forth between the grid as it was read and an edited one, so each has a memory of its own.
const [checkAsRead, checkEdited, checkList] = [rememberLast(check), rememberLast(check), rememberLast(check)];

/** Without a size from the list, the letters alone give one. */
function sizeOf(list: WordListReading | null, cells: Cells): Size {
  return list?.rows && list.columns
    ? { rows: list.rows, columns: list.columns }
    : extentOf(cells, { rows: 1, columns: 1 });
}

function gridReading({ listText, grid }: CrozzleDocument): GridReading | null {
  return grid && ('text' in grid ? textReading(grid.text) : cellsReading(grid.cells, listReading(listText)));
}

export function cellsOf({ grid }: CrozzleDocument): Cells {
  if (grid === null) return [];
  return 'text' in grid ? textReading(grid.text).cells : grid.cells;
}

export function isSameWord(one: PlacedWord, other: PlacedWord): boolean {
  return (
    one.row === other.row && one.column === other.column && one.direction === other.direction && one.text === other.text
  );
}

/** A word that is typed over is no longer locked. */
function withCells(document: CrozzleDocument, cells: Cells, locks = document.locks): CrozzleDocument {
  if (sameCells(cells, cellsOf(document))) return document;
  return { ...document, grid: { cells }, locks: locks.filter((word) => holdsWord(cells, word)) };
}

function moved(document: CrozzleDocument, by: Cell): CrozzleDocument {
  const cells = cellsOf(document);
  const shifted = shift(cells, by, sizeOf(listReading(document.listText), cells));
  const locks = document.locks.map((word) => ({ ...word, row: word.row + by.row, column: word.column + by.column }));
  return shifted ? withCells(document, shifted, locks) : document;
}

function withLocks(document: CrozzleDocument, words: readonly PlacedWord[]): CrozzleDocument {
  const locks = words.filter((word) => holdsWord(cellsOf(document), word));
  const isSame =
    locks.length === document.locks.length &&
    locks.every((word) => document.locks.some((old) => isSameWord(old, word)));
  return isSame ? document : { ...document, locks };
}

/** A sound file's rows were written for the old size, so under a new one only its letters count. */
function withRevisedList(document: CrozzleDocument, listText: string): CrozzleDocument {
  if (listText === document.listText) return document;
  const revised = { ...document, listText };
  const [before, after] = [checkDocument(document, false), checkDocument(revised, false)];
  const isResized = before.judged && after.puzzle && (before.rows !== after.rows || before.columns !== after.columns);
  return isResized ? { ...revised, grid: { cells: cellsOf(document) } } : revised;
}

/** An edit that changes nothing gives back the same document. */
export function apply(document: CrozzleDocument, edit: Edit): CrozzleDocument {
  switch (edit.kind) {
    case 'list':
      // A grid belongs to the list that it was checked with; one that was opened first waits for its list.
      return { ...(document.listText === null ? document : EMPTY_DOCUMENT), listText: edit.text };
    case 'revised-list':
      return withRevisedList(document, edit.text);
    case 'grid':
      return { ...document, grid: { text: edit.text }, locks: [] };
    case 'created':
      return { ...withCells(document, edit.cells), grid: { cells: edit.cells } };
    case 'write':
      return withCells(document, write(cellsOf(document), edit.letters));
    case 'move':
      return moved(document, edit.by);
    case 'lock':
      return withLocks(document, edit.words);
  }
}

/** Locks are no part of a saved crozzle, so they make no difference. */
export function hasSameGrid(one: CrozzleDocument, other: CrozzleDocument): boolean {
  return one.grid === other.grid || sameCells(cellsOf(one), cellsOf(other));
}

export function checkDocument(document: CrozzleDocument, strict: boolean): Report {
  const checkReadings = document.grid && 'cells' in document.grid ? checkEdited : checkAsRead;
  return checkReadings(listReading(document.listText), gridReading(document), strict);
}

/** Null unless the list is valid. It costs no judging of the grid. */
export function puzzleOf({ listText }: CrozzleDocument, strict: boolean): Puzzle | null {
  return checkList(listReading(listText), null, strict).puzzle;
}

/** The standard form, unless the file has a fault or content that rewriting would lose. */
export function textToSave(document: CrozzleDocument): string {
  const { problems, cells, puzzle } = checkDocument(document, false);
  const isFaulty = problems.some(({ stage, severity }) => stage === 'grid' && severity === 'error');
  if (document.grid && 'text' in document.grid && (isFaulty || !puzzle)) return document.grid.text;
  return writeGrid(cells, sizeOf(listReading(document.listText), cells));
}
