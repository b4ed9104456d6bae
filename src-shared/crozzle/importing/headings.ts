// Finds the titles and the heading row above the first word, by how they differ from the rows below.
import { COLUMN_HEADINGS, perhaps, sure, type Aside } from './asides';
import {
  caseOf,
  cellsIn,
  filledCells,
  isFigure,
  isMarked,
  isSentence,
  isText,
  meanOf,
  standsOut,
  wordCount,
} from './cells';
import type { Row } from './types';
import { hintsAtTitle, isLabel, namesAList, roleOf } from './vocabulary';

/** How far down a table's heading row may be. */
const OPENING_ROWS = 8;
/** As many as show what the rest are like. */
const TELLING_ROWS = 100;

function namedColumns(row: Row): number {
  return filledCells(row).filter((cell) => roleOf(cell) !== null).length;
}

function namesBoth({ cells }: Row): boolean {
  return ['word', 'clue'].every((role) => cells.some((cell) => roleOf(cell) === role));
}

/** For a row of several cells. */
function asColumnHeadings(row: Row, below: readonly Row[]): Aside | null {
  const cells = row.cells.flatMap((cell, column) => (cell ? [{ cell, under: cellsIn(below, column) }] : []));
  if (isMarked(row)) return null;
  const named = namedColumns(row);
  const isOverFigures = cells.some(({ cell, under }) => isText(cell) && meanOf(under, isFigure) > 0.8);
  const isOverClues = cells.some(({ cell, under }) => {
    return wordCount(cell) === 1 && meanOf(under, wordCount) >= 2.3 && under.every((clue) => wordCount(clue) > 1);
  });
  const isCapitalised =
    cells.every(({ cell }) => caseOf(cell) !== 'lower' || !isText(cell)) &&
    cells.some(({ cell, under }) => standsOut(cell, under));
  if (namesBoth(row) || (named >= 2 && 3 * named >= 2 * cells.length)) return sure(COLUMN_HEADINGS);
  if (cells.some(({ cell }) => wordCount(cell) > 3 || /^\d+$/.test(cell))) return null;

  const namesClues = cells.some(({ cell }) => roleOf(cell) === 'clue' && caseOf(cell) !== 'lower');
  const areShort = cells.every(({ cell }) => wordCount(cell) <= 2);
  const signs = [named > 0 && areShort, namesClues, isOverFigures, isOverClues, isCapitalised].filter(Boolean).length;
  if (signs >= 2) return sure(COLUMN_HEADINGS);
  const isOverLongClues = isOverClues && below.length >= 3;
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
  if (isSentence(cell) && meanOf(firsts, isSentence) < 0.3) return sure('a title');
  // A first word can lose its number when a list is copied.
  if (meanOf(below, isMarked) >= 0.75) return (isLower && wordCount(cell) === 1 ? perhaps : sure)('a title');

  const isApart = next.followsBlank && rest.length > 0 && !rest.some(({ followsBlank }) => followsBlank);
  const isLonger = !isLower && wordCount(cell) > 1 && meanOf(firsts, (word) => wordCount(word) > 1) < 0.1;
  const isUndivided = !isLower && meanOf(below, (each) => filledCells(each).length > 1) > 0.9;
  // The next line may be a title too.
  const hasCapitals = standsOut(cell, firsts.slice(firsts.length > 5 ? 1 : 0));
  const isHinted = !isLower && hintsAtTitle(cell);
  const signs = [isApart, isLonger, hasCapitals, isHinted, isUndivided && wordCount(cell) > 1].filter(Boolean).length;
  if (signs >= 3 || (signs === 2 && (isApart || isUndivided))) return sure('a title');
  return signs > 0 || isUndivided ? perhaps('a title') : null;
}

function hasLabel({ text }: Row): boolean {
  return isLabel(/^([^:]+):/.exec(text)?.[1] ?? '');
}

/** "Topic: Rivers". Among words that have colons too, it takes a blank line or a capital to set it apart. */
function isLabelled(row: Row, below: readonly Row[]): boolean {
  if (!hasLabel(row)) return false;
  if (meanOf(below, ({ text }) => text.includes(':')) < 0.5) return true;
  const list = below.slice(below.findIndex((each) => !hasLabel(each)));
  const isApart = list.length > 1 && list.findLastIndex(({ followsBlank }) => followsBlank) === 0;
  return (
    isApart ||
    standsOut(
      row.text,
      list.map(({ text }) => text),
    )
  );
}

export function openingAsides(rows: readonly Row[]): Map<Row, Aside> {
  const asides = new Map<Row, Aside>();
  const opening = rows.slice(0, OPENING_ROWS);
  const belowOf = (at: number): Row[] => rows.slice(at + 1, at + TELLING_ROWS);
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
  // Rows of words may well have "name" and "date" among them, so what is above must look like titles.
  const mostCells = opening.slice(headingsAt, headingsAt + 1).some(namesBoth) ? 2 : 1;
  const areTitles = opening.slice(0, Math.max(headingsAt, 0)).every((row) => filledCells(row).length <= mostCells);
  for (const [at, row] of opening.entries()) {
    const aside = at < headingsAt && areTitles ? sure('a title') : asideOf(row, at);
    if (!aside) break;
    asides.set(row, aside);
    if (aside.what === COLUMN_HEADINGS) break;
  }
  return asides;
}
