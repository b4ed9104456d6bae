// Finds the rows that are no words: titles, headings, comments and stray sentences.
import { caseOf, cellsIn, filledCells, isFigure, isProse, isSentence, isText, meanOf, wordCount } from './cells';
import type { Row } from './types';
import { isLabel, namesAList, roleOf, soundsLikeTitle } from './vocabulary';

export interface Aside {
  /** As in "a title". */
  readonly what: string;
  /** Where it is not, the user is asked. */
  readonly isSure: boolean;
}

const sure = (what: string): Aside => ({ what, isSure: true });
const perhaps = (what: string): Aside => ({ what, isSure: false });

export const COLUMN_HEADINGS = 'a heading row';
/** How far down a table's heading row may be. */
const OPENING_ROWS = 8;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}$/;

function isMarked({ marked, cells }: Row): boolean {
  return marked.includes(true) || (cells.some(isText) && /^\d+$/.test(cells.find(Boolean) ?? ''));
}

/** What is plain from a row's own text, wherever it stands. */
export function plainAsides(rows: readonly Row[]): Map<Row, Aside> {
  const colonsDivide = meanOf(rows, ({ text }) => /: *\S/.test(text)) > 0.5;
  const startsLikeTitle = (row: Row): boolean => !isMarked(row) && soundsLikeTitle(filledCells(row)[0] ?? '');
  // A column may say "Unit 1" in every row, and a clue may speak of words.
  const titled = new Set(rows.filter(startsLikeTitle));
  const asideOf = (row: Row, at: number): Aside | null => {
    const [first = '', ...others] = filledCells(row);
    const text = row.text.replace(/(?<![\s,;"*])[\s,;"*]+$/, '');
    if (/^(?:#+ +\p{L}|#\p{L}|\/\/|```)/u.test(text) && !others.some((cell) => roleOf(cell))) return sure('a comment');
    if (!/[\p{L}\p{N}]/u.test(row.cells.join(''))) return sure('a line with no word');
    if (/_{3}/.test(text) && isLabel(first.replace(/[:_].*/, ''))) return sure('a line to fill in');
    if (others.length === 0 && DATE.test(first)) return sure('a date');
    if (others.length === 0 && /[:：]$/.test(text) && (!colonsDivide || namesAList(first))) return sure('a heading');
    if (!titled.has(row) || rows.length === 1) return null;
    const isPhrase = at > 0 && caseOf(first) === 'lower' && !/\d/.test(first);
    // Until it is divided, "synonym - one of two words" is a single cell.
    const head = first.split(/[:,;=]| [-–—] /)[0] ?? '';
    if (isPhrase || !soundsLikeTitle(head) || (at > 0 && titled.size > rows.length / 3 && others.length > 0))
      return null;
    if (others.length > 0 && titled.size > rows.length / 2) return null;
    return sure(at === 0 ? 'a title' : 'a heading');
  };
  return new Map(
    rows.flatMap((row, at) => {
      const aside = asideOf(row, at);
      return aside ? [[row, aside] as const] : [];
    }),
  );
}

/** Whether the cell has capitals that the others lack. */
function standsOut(cell: string, others: readonly string[]): boolean {
  const own = caseOf(cell);
  const isAlike = (other: string): boolean => caseOf(other) === own || caseOf(other) === 'upper';
  return own !== 'lower' && others.length > 1 && !others.some((other) => isText(other) && isAlike(other));
}

function namedColumns(row: Row): number {
  return filledCells(row).filter((cell) => roleOf(cell) !== null).length;
}

/** For a row of several cells. */
function asColumnHeadings(row: Row, below: readonly Row[]): Aside | null {
  const cells = row.cells.flatMap((cell, column) => (cell ? [{ cell, under: cellsIn(below, column) }] : []));
  if (isMarked(row) || below.length === 0) return null;
  const named = namedColumns(row);
  const isOverFigures = cells.some(({ cell, under }) => isText(cell) && meanOf(under, isFigure) > 0.8);
  const isOverClues = cells.some(({ cell, under }) => {
    return wordCount(cell) === 1 && meanOf(under, wordCount) >= 2.3 && under.every((clue) => wordCount(clue) > 1);
  });
  const isCapitalised =
    cells.every(({ cell }) => caseOf(cell) !== 'lower' || !isText(cell)) &&
    cells.some(({ cell, under }) => standsOut(cell, under));
  const namesBoth = ['word', 'clue'].every((role) => cells.some(({ cell }) => roleOf(cell) === role));
  if (namesBoth || (named >= 2 && 3 * named >= 2 * cells.length)) return sure(COLUMN_HEADINGS);
  if (cells.some(({ cell }) => wordCount(cell) > 3 || /^\d+$/.test(cell))) return null;

  const namesClues = cells.some(({ cell }) => roleOf(cell) === 'clue' && caseOf(cell) !== 'lower');
  const areShort = cells.every(({ cell }) => wordCount(cell) <= 2);
  const signs = [named > 0 && areShort, namesClues, isOverFigures, isOverClues, isCapitalised].filter(Boolean).length;
  if (signs >= 2) return sure(COLUMN_HEADINGS);
  const isOverLongClues = isOverClues && below.length >= 4;
  return isOverFigures || isOverLongClues || (isCapitalised && areShort) ? perhaps(COLUMN_HEADINGS) : null;
}

/** For a row of one cell. */
function asTitle(row: Row, below: readonly Row[]): Aside | null {
  const [cell = ''] = filledCells(row);
  const [next, ...rest] = below;
  if (!next || isMarked(row)) return null;
  const firsts = below.flatMap(({ cells }) => cells.find(isText) ?? []);
  const isLower = caseOf(cell) === 'lower';
  if (roleOf(cell) === 'word') {
    const isAmongLower = isLower && /\p{Ll}/u.test(cell) && meanOf(firsts, (word) => caseOf(word) === 'lower') > 0.5;
    if (!isAmongLower) return sure(COLUMN_HEADINGS);
    if (namesAList(cell)) return perhaps(COLUMN_HEADINGS);
  }
  if (meanOf(below, isMarked) >= 0.75 || (isSentence(cell) && meanOf(firsts, isSentence) < 0.3)) return sure('a title');

  const isApart = next.followsBlank && rest.length > 0 && !rest.some(({ followsBlank }) => followsBlank);
  const isLonger = !isLower && wordCount(cell) > 1 && meanOf(firsts, (word) => wordCount(word) > 1) < 0.1;
  const isUndivided = !isLower && meanOf(below, (each) => filledCells(each).length > 1) > 0.9;
  const signs = [isApart, isLonger, standsOut(cell, firsts), isUndivided && wordCount(cell) > 1].filter(Boolean).length;
  if (signs >= 3 || (signs === 2 && (isApart || isUndivided))) return sure('a title');
  return signs > 0 || isUndivided ? perhaps('a title') : null;
}

/** "Topic: Rivers", above a list that has no other colons. */
function isLabelled(row: Row, below: readonly Row[]): boolean {
  const label = /^([^:]+):/.exec(row.text)?.[1];
  return label !== undefined && isLabel(label) && meanOf(below, ({ text }) => text.includes(':')) < 0.5;
}

/** The rows above the first word. They are known by how they differ from those below. */
export function openingAsides(rows: readonly Row[]): Map<Row, Aside> {
  const asides = new Map<Row, Aside>();
  const opening = rows.slice(0, OPENING_ROWS);
  const belowOf = (at: number): Row[] => rows.slice(at + 1, at + 100);
  const asideOf = (row: Row, at: number): Aside | null => {
    if (isLabelled(row, belowOf(at))) return sure('a title');
    return (filledCells(row).length > 1 ? asColumnHeadings : asTitle)(row, belowOf(at));
  };
  const headingsAt = opening.findIndex((row, at) => {
    const [cell = '', ...others] = filledCells(row);
    if (others.length > 0) return namedColumns(row) > 0 && asideOf(row, at)?.isSure;
    const isUnderTitles = opening.slice(0, at).every(({ text }) => caseOf(text) !== 'lower');
    return roleOf(cell) === 'word' && isUnderTitles && standsOut(cell, belowOf(at).flatMap(filledCells));
  });
  // Many words to a line may well have "name" and "date" among them, so what is above must look like titles.
  const areTitles = opening.slice(0, Math.max(headingsAt, 0)).every((row) => filledCells(row).length <= 2);
  for (const [at, row] of opening.entries()) {
    const aside = at < headingsAt && areTitles ? sure('a title') : asideOf(row, at);
    if (!aside) break;
    asides.set(row, aside);
    if (aside.what === COLUMN_HEADINGS) break;
  }
  return asides;
}

/** Once the columns are known: rows among the words that do not look like the rest. */
export function strayAsides(
  rows: readonly Row[],
  wordsOf: (row: Row) => string[],
  hasClue: (row: Row) => boolean,
): Map<Row, Aside> {
  const [haveClues, haveMarks] = [meanOf(rows, hasClue) > 0.6, meanOf(rows, isMarked) > 0.6];
  const isApart = (row: Row): boolean => row.followsBlank || (haveClues && !hasClue(row));
  const usual = rows.filter((row) => !isApart(row)).flatMap(wordsOf);
  const areLower = usual.length > 1 && usual.every((word) => caseOf(word) === 'lower');
  const longest = usual.reduce((most, word) => Math.max(most, wordCount(word)), 2);
  const sentencesAreRare = meanOf(usual, isSentence) < 0.3;

  const asideOf = (row: Row): Aside | null => {
    const words = wordsOf(row);
    const [word = ''] = words;
    const isAlone = filledCells(row).length === 1;
    if (row === rows.at(-1) && /^totals?$/i.test(word) && row.cells.some(isFigure) && !hasClue(row))
      return sure('a total');
    if (hasClue(row)) return wordCount(word) >= 7 ? perhaps('a sentence') : null;
    if (isAlone && haveClues && /^(?:across|down)$/i.test(word) && caseOf(word) !== 'lower') return sure('a heading');
    if (isAlone && isSentence(word) && sentencesAreRare) return sure('a sentence');
    if (words.some(isProse) || (haveClues && wordCount(word) > longest)) return perhaps('a definition or a remark');
    if (!isAlone || isMarked(row)) return null;
    return haveMarks || (isApart(row) && areLower && caseOf(word) !== 'lower') ? perhaps('a heading') : null;
  };
  return new Map(
    rows.flatMap((row) => {
      const aside = asideOf(row);
      return aside ? [[row, aside] as const] : [];
    }),
  );
}
