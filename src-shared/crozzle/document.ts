import { rememberLast } from '../remember-last';
import { alphabetOf, onlyLetters, type Alphabet } from './alphabet';
import { checkGrid, checkTerms, sizeOf, type Report, type Terms } from './check';
import { crosswordOf, type Crossword, type Entry } from './crossword';
import { extentOf, holdsWord, sameCells, shift, write, type Written } from './editing/cells';
import { editedGrid } from './formats/2015/grid-part';
import { listOfEntries } from './formats/common/list';
import { describeMissingParts } from './formats/missing-parts';
import { writeOwnFile } from './formats/own/write';
import type { Contents, GridPart, ListEntry, MakerNotes, Parts, Texts } from './formats/parts';
import { givesTerms, readGridFile, readSet } from './formats/read';
import { isSameData } from './formats/same-data';
import { isWhole, save, type Saving } from './formats/write';
import { hasError, NO_FINDINGS } from './problem';
import { ProblemList } from './problem-list';
import type { Cell, Cells, PlacedWord, Puzzle, Size } from './puzzle';
import type { Rules } from './rules/rules';

export interface List extends Size {
  readonly entries: readonly ListEntry[];
}

/** What is open in the Crozzle form, or was given to the command. */
export interface CrozzleDocument {
  /** The files as they were read, so that their problems keep their places and saving keeps their other lines. */
  readonly texts: Texts;
  /** The user's edits, each in place of what the files say. */
  readonly cells: Cells | null;
  readonly rules: Rules | null;
  readonly list: List | null;
  /** The words that the creator must leave in place. Each stands in the grid. */
  readonly locks: readonly PlacedWord[];
}

export type Edit =
  | { readonly kind: 'revised-list'; readonly text: string }
  | { readonly kind: 'grid'; readonly text: string }
  | { readonly kind: 'rules'; readonly rules: Rules }
  | { readonly kind: 'words'; readonly list: List }
  | { readonly kind: 'created'; readonly cells: Cells }
  | { readonly kind: 'write'; readonly letters: readonly Written[] }
  | { readonly kind: 'move'; readonly by: Cell }
  | { readonly kind: 'lock'; readonly words: readonly PlacedWord[] };

export const EMPTY_DOCUMENT: CrozzleDocument = {
  texts: { wordlist: null, rules: null, grid: null },
  cells: null,
  rules: null,
  list: null,
  locks: [],
};

// A document is checked at every keystroke and for every change of the view around it, so each step is remembered.
const editedList = rememberLast(({ entries, rows, columns }: List) => ({
  list: listOfEntries(entries, () => ({}), new ProblemList('wordlist')),
  size: { ...NO_FINDINGS, rows, columns },
}));
const editedRules = rememberLast((rules: Rules) => ({ rules: { ...NO_FINDINGS, rules, name: rules.name } }));
const editedCells = rememberLast(editedGrid);
const [looseTerms, strictTerms] = [rememberLast(checkTerms), rememberLast(checkTerms)];
// Undo goes back and forth between the grid as it was read and an edited one, so each has a memory of its own.
const [checkAsRead, checkEdited] = [rememberLast(checkGrid), rememberLast(checkGrid)];

export function documentOf(texts: Partial<Texts>): CrozzleDocument {
  const { wordlist = null, rules = null, grid = null } = texts;
  return { ...EMPTY_DOCUMENT, texts: { wordlist, rules, grid }, locks: locksIn(grid) };
}

function locksIn(text: string | null): readonly PlacedWord[] {
  return (text !== null && readGridFile(text).locks) || [];
}

function partsOf({ texts, list, rules }: CrozzleDocument): Parts {
  return { ...readSet(texts), ...(list && editedList(list)), ...(rules && editedRules(rules)) };
}

function termsOf(document: CrozzleDocument, strict: boolean): Terms {
  const { list, size, rules } = partsOf(document);
  return (strict ? strictTerms : looseTerms)(list, size, rules, strict);
}

function gridAsRead({ texts }: CrozzleDocument): GridPart | null {
  return (texts.grid !== null && readGridFile(texts.grid).grid) || null;
}

/** Whether there is a crozzle to show and save. A file that places no word is only a task to create from. */
export function hasGrid(document: CrozzleDocument): boolean {
  const grid = gridAsRead(document);
  return document.cells !== null || (grid !== null && !grid.isTask);
}

export function cellsOf(document: CrozzleDocument): Cells {
  return document.cells ?? gridAsRead(document)?.cells ?? [];
}

/** The good words and the size as they stand. Null where there is no list, or no valid size. */
export function listOf(document: CrozzleDocument): List | null {
  const { list, size: sides } = partsOf(document);
  const size = sides && sizeOf(sides);
  return document.list ?? (list && size && { entries: list.entries, ...size });
}

/** As `listOf`, with the faulty words too. */
export function listAsTyped(document: CrozzleDocument): List | null {
  const list = listOf(document);
  return list && { ...list, entries: partsOf(document).list?.allEntries ?? list.entries };
}

/** The rules as they stand, even where the list has errors. */
export function rulesOf(document: CrozzleDocument): Rules | null {
  return partsOf(document).rules?.rules ?? null;
}

/** Empty for all but a `.crozzle` file. */
export function titleOf({ texts }: CrozzleDocument): string {
  return readSet(texts).files.grid?.title ?? '';
}

export function notesOf({ texts }: CrozzleDocument): MakerNotes {
  return readSet(texts).files.grid?.notes ?? {};
}

/** An entry keeps its own letters under a marker's list, so that they are judged as they are and never respelled. */
export function alphabetOfDocument(document: CrozzleDocument): Alphabet {
  const { list } = partsOf(document);
  return (list && alphabetOf(list.words)) ?? gridAsRead(document)?.alphabet ?? null;
}

/** The good words, each with its answer and its clue. */
export function entriesOf(document: CrozzleDocument): Entry[] {
  const { words = [], entries = [] } = partsOf(document).list ?? {};
  return entries.map(({ text, clue }, at) => ({ text, answer: words[at]!, clue: clue || null }));
}

/** The grid as it stands, valid or not. `title` is for a file that has none of its own. */
export function crosswordOfDocument(document: CrozzleDocument, title = ''): Crossword {
  const cells = onlyLetters(cellsOf(document), alphabetOfDocument(document));
  return crosswordOf(titleOf(document) || title, cells, entriesOf(document));
}

export function checkDocument(document: CrozzleDocument, strict: boolean): Report {
  const terms = termsOf(document, strict);
  if (document.cells) return checkEdited(terms, editedCells(document.cells, alphabetOfDocument(document)));
  return checkAsRead(terms, hasGrid(document) ? gridAsRead(document) : null);
}

/** As a marker checks it, to whom a file that places no word is an empty crozzle. */
export function checkAsEntry(document: CrozzleDocument, strict: boolean): Report {
  return checkDocument(hasGrid(document) ? document : { ...document, cells: [] }, strict);
}

/** The words, the size and the rules alone. */
export function checkWithoutGrid(document: CrozzleDocument, strict: boolean): Report {
  return checkGrid(termsOf(document, strict), null);
}

/** Null unless the words, the size and the rules are valid. It costs no judging of the grid. */
export function puzzleOf(document: CrozzleDocument, strict: boolean): Puzzle | null {
  return termsOf(document, strict).puzzle;
}

/** What the open files are and what to open with them, where they are too few to give words, size and rules. */
export function missingParts(document: CrozzleDocument): string | null {
  return describeMissingParts(document.texts, partsOf(document));
}

/** The same words, size and rules, with no letters and no locks. */
export function withoutGrid(document: CrozzleDocument): CrozzleDocument {
  const bare = { ...document, cells: null, locks: [] };
  if (!givesTerms(document.texts.grid ?? '')) return { ...bare, texts: { ...document.texts, grid: null } };
  return hasGrid(bare) ? { ...bare, cells: [] } : bare;
}

/** Whether the words, the size and the rules owe nothing to the crozzle's file. */
function hasTermsApart({ texts }: CrozzleDocument): boolean {
  return Boolean(readSet(texts).files.wordlist?.size);
}

/** The words, the size and the rules alone, as a document that is the same whichever crozzle is open. */
export function onlyTerms(document: CrozzleDocument): CrozzleDocument {
  const { wordlist, rules } = document.texts;
  if (hasTermsApart(document)) return { ...document, texts: { wordlist, rules, grid: null }, cells: null, locks: [] };
  return { ...EMPTY_DOCUMENT, list: listOf(document), rules: rulesOf(document) };
}

/** Another crozzle file under this document's words, size and rules. What that file names or carries is not obeyed. */
export function withEntry(document: CrozzleDocument, text: string): CrozzleDocument {
  const { terms, grid } = document.texts;
  const own = terms ?? (grid !== null && givesTerms(grid) ? grid : undefined);
  const texts = { ...document.texts, terms: own ?? (givesTerms(text) ? '' : undefined) };
  return apply({ ...document, texts }, { kind: 'grid', text });
}

export function isSameWord(one: PlacedWord, other: PlacedWord): boolean {
  return (
    one.row === other.row && one.column === other.column && one.direction === other.direction && one.text === other.text
  );
}

/** In any order. */
export function areSameWords(some: readonly PlacedWord[], others: readonly PlacedWord[]): boolean {
  if (some === others) return true;
  return some.length === others.length && some.every((word) => others.some((other) => isSameWord(other, word)));
}

/** A word that is typed over is no longer locked. */
function withCells(document: CrozzleDocument, cells: Cells, locks = document.locks): CrozzleDocument {
  if (sameCells(cells, cellsOf(document))) return document;
  return { ...document, cells, locks: locks.filter((word) => holdsWord(cells, word)) };
}

function moved(document: CrozzleDocument, by: Cell): CrozzleDocument {
  const cells = cellsOf(document);
  // Without a size from the files, the letters alone give one.
  const shifted = shift(cells, by, sizeOf(termsOf(document, false)) ?? extentOf(cells, { rows: 1, columns: 1 }));
  const locks = document.locks.map((word) => ({ ...word, row: word.row + by.row, column: word.column + by.column }));
  return shifted ? withCells(document, shifted, locks) : document;
}

function withLocks(document: CrozzleDocument, words: readonly PlacedWord[]): CrozzleDocument {
  const locks = words.filter((word) => holdsWord(cellsOf(document), word));
  return areSameWords(locks, document.locks) ? document : { ...document, locks };
}

/** A sound file's rows were written for the old size, so under a new one only its letters count. */
function resized(document: CrozzleDocument, revised: CrozzleDocument): CrozzleDocument {
  const [before, after] = [checkDocument(document, false), puzzleOf(revised, false)];
  const isResized = before.judged && after && (before.rows !== after.rows || before.columns !== after.columns);
  return isResized ? { ...revised, cells: cellsOf(document) } : revised;
}

function withRevisedList(document: CrozzleDocument, wordlist: string): CrozzleDocument {
  if (wordlist === document.texts.wordlist) return document;
  return resized(document, { ...document, texts: { ...document.texts, wordlist }, list: null });
}

/** Going back to what sound files say is no edit. */
function withWords(document: CrozzleDocument, list: List): CrozzleDocument {
  const asRead = { ...document, list: null };
  const isAsRead = isSameData(list, listOf(asRead)) && !hasError(partsOf(asRead).list ?? NO_FINDINGS);
  if (isSameData(isAsRead ? null : list, document.list)) return document;
  return resized(document, isAsRead ? asRead : { ...document, list });
}

function withRules(document: CrozzleDocument, edited: Rules): CrozzleDocument {
  const rules = isSameData(edited, rulesOf({ ...document, rules: null })) ? null : edited;
  return isSameData(rules, document.rules) ? document : { ...document, rules };
}

/** An edit that changes nothing gives back the same document. */
export function apply(document: CrozzleDocument, edit: Edit): CrozzleDocument {
  switch (edit.kind) {
    case 'revised-list':
      return withRevisedList(document, edit.text);
    case 'grid':
      return { ...document, texts: { ...document.texts, grid: edit.text }, cells: null, locks: locksIn(edit.text) };
    case 'rules':
      return withRules(document, edit.rules);
    case 'words':
      return withWords(document, edit.list);
    case 'created':
      return { ...withCells(document, edit.cells), cells: edit.cells };
    case 'write':
      return withCells(document, write(cellsOf(document), edit.letters));
    case 'move':
      return moved(document, edit.by);
    case 'lock':
      return withLocks(document, edit.words);
  }
}

/** The letters alone are compared. */
export function hasSameGrid(one: CrozzleDocument, other: CrozzleDocument): boolean {
  return (one.cells === other.cells && one.texts.grid === other.texts.grid) || sameCells(cellsOf(one), cellsOf(other));
}

function contentsOf(document: CrozzleDocument, title: string): Contents {
  const { list, size } = partsOf(document);
  return {
    title,
    entries: list && !hasError(list) ? list.entries : null,
    size: size && sizeOf(size),
    rules: rulesOf(document),
    cells: cellsOf(document),
    locks: document.locks,
    notes: notesOf(document),
  };
}

function savingOf(document: CrozzleDocument): Saving {
  const edited = { cells: document.cells !== null, list: document.list !== null, rules: document.rules !== null };
  return save(document.texts, contentsOf(document, titleOf(document)), edited);
}

/** The crozzle's file, in the format that was opened. */
export function textToSave(document: CrozzleDocument): string {
  return savingOf(document).text();
}

/** What `textToSave` leaves out of what the user made or the file held, as in "the locks". */
export function lostBySaving(document: CrozzleDocument): readonly string[] {
  return savingOf(document).lost;
}

/** As a `.crozzle` file, which keeps a title that was read. Null unless the words, the size and the rules are valid. */
export function ownFileText(document: CrozzleDocument, title: string): string | null {
  const contents = contentsOf(document, titleOf(document) || title);
  return isWhole(contents) ? writeOwnFile(contents) : null;
}
