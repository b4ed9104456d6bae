// Rows that are no words, such as comments, section headings and stray sentences. headings.ts has the opening rows.
import { caseOf, filledCells, isFigure, isMarked, isProse, isSentence, meanOf, standsOut, wordCount } from './cells';
import type { Row } from './types';
import { isJoiningWord, isLabel, namesADirection, namesAList, roleOf, soundsLikeTitle } from './vocabulary';

export interface Aside {
  /** As in "a title". */
  readonly what: string;
  /** Where it is not, the user is asked. */
  readonly isSure: boolean;
}

export const sure = (what: string): Aside => ({ what, isSure: true });
export const perhaps = (what: string): Aside => ({ what, isSure: false });

export const COLUMN_HEADINGS = 'a heading row';
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}$/;
const ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,})$/;
/** A line this long may have been wrapped. */
const FULL_LINE = 60;
const FOOTNOTE_MARK = /^[*†‡]/;

function asidesAmong(rows: readonly Row[], asideOf: (row: Row, at: number) => Aside | null): Map<Row, Aside> {
  return new Map(
    rows.flatMap((row, at) => {
      const aside = asideOf(row, at);
      return aside ? [[row, aside] as const] : [];
    }),
  );
}

/** Such as "Week 5" and "Challenge words". */
function titlesAmong(rows: readonly Row[]): Set<Row> {
  const titles = rows.filter((row, at) => {
    // Until it is divided, "synonym - one of two words" is a single cell.
    const head = filledCells(row)[0]?.split(/[:,;=]| [-–—] /)[0] ?? '';
    const isPhrase = at > 0 && caseOf(head) === 'lower' && !/\d/.test(head);
    return !isMarked(row) && !isPhrase && soundsLikeTitle(head);
  });
  // A column may say "Unit 1" in every row.
  const areTags = titles.length > 2 && 2 * titles.length > rows.length;
  return new Set(areTags || rows.length === 1 ? [] : titles);
}

/** The unnumbered lines that a blank one sets above a numbered list, whatever commas and dashes they have. */
function preambleOf(rows: readonly Row[]): Row[] {
  const start = rows.findIndex(isMarked);
  const [above, list] = [rows.slice(0, start), rows.slice(start)];
  const isSetApart = rows[start]?.followsBlank && list.length > above.length && meanOf(list, isMarked) >= 0.75;
  const isTitles = above.every(({ text }) => caseOf(text) !== 'lower' && !text.includes('\t'));
  return isSetApart && isTitles && /^\W*[1a]\b/i.test(list[0]?.text ?? '') ? above : [];
}

/** What is plain from a row's own text, wherever it stands. */
export function plainAsides(rows: readonly Row[]): Map<Row, Aside> {
  const colonsDivide = meanOf(rows, ({ text }) => /: *\S/.test(text)) > 0.5;
  const titles = new Set([...titlesAmong(rows), ...preambleOf(rows)]);
  const hasFootnotes = rows.some(({ text }) => !FOOTNOTE_MARK.test(text) && /\p{L}[*†‡]$/u.test(text));
  return asidesAmong(rows, (row, at) => {
    const [first = '', ...others] = filledCells(row);
    const text = row.text.replace(/(?<![\s,;"*])[\s,;"*]+$/, '');
    if (/^(?:#+ +\p{L}|#\p{L}(?!\S*[/!?])|\/\/|```)/u.test(text) && !others.some((cell) => roleOf(cell)))
      return sure('a comment');
    if (!/[\p{L}\p{N}]/u.test(row.cells.join(''))) return sure('a line with no word');
    if (/_{3}/.test(text) && isLabel(first.replace(/[:_].*/, ''))) return sure('a line to fill in');
    if (hasFootnotes && FOOTNOTE_MARK.test(text)) return sure('a footnote');
    if (ADDRESS.test(text) && !/[,;|]/.test(text)) return sure('a web address');
    if (others.length === 0 && DATE.test(first)) return sure('a date');
    if (others.length === 0 && /[:：]$/.test(text) && (!colonsDivide || namesAList(first))) return sure('a heading');
    if (at === 0 && others.length === 0 && UNDERLINE.test(rows[1]?.text ?? '')) return sure('a title');
    return titles.has(row) ? sure(at === 0 ? 'a title' : 'a heading') : null;
  });
}

/** Rows without a clue that may be the rest of the clue above, as in text that was copied from a PDF. */
function runOnLines(rows: readonly Row[], hasClue: (row: Row) => boolean): Set<Row> {
  const suspects = rows.flatMap((row, at) => {
    const above = rows[at - 1];
    // A spreadsheet's cells never wrap, so there one word alone just lacks its clue.
    const isCell = above?.text.includes('\t') && wordCount(row.text) === 1;
    const mayRunOn = filledCells(row)[0] === row.text && !row.followsBlank && !isCell;
    return above && mayRunOn && hasClue(above) && !/[.?!")]$/.test(above.text) ? [{ row, above: above.text }] : [];
  });
  const isCutShort = (line: string): boolean =>
    line.length >= FULL_LINE || (/\p{Ll}$/u.test(line) && isJoiningWord(line.split(' ').at(-1) ?? ''));
  // Where one line was wrapped, others were too.
  return new Set(suspects.some(({ above }) => isCutShort(above)) ? suspects.map(({ row }) => row) : []);
}

/** The first lines of groups that blank lines set apart, where they lack the group's clues or have other capitals. */
function sectionOpeners(rows: readonly Row[], hasClue: (row: Row) => boolean): Set<Row> {
  const starts = rows.flatMap((row, at) => (at === 0 || row.followsBlank ? [at] : []));
  const openers = starts.flatMap((start, nth) => {
    const [first, ...rest] = rows.slice(start, starts[nth + 1]);
    if (!first || rest.length < 2 || caseOf(first.text) === 'lower') return [];
    return rest.every(hasClue) ||
      standsOut(
        first.text,
        rest.map(({ text }) => text),
      )
      ? [first]
      : [];
  });
  return new Set(starts.length > 1 ? openers : []);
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
  const longest = usual.reduce((most, word) => Math.max(most, wordCount(word)), 1);
  const opensSection = sectionOpeners(rows, hasClue);
  const runsOn = runOnLines(rows, hasClue);
  const sentencesAreRare = meanOf(usual, isSentence) < 0.3;

  return asidesAmong(rows, (row) => {
    const words = wordsOf(row);
    const [word = ''] = words;
    const isAlone = filledCells(row).length === 1;
    if (row === rows.at(-1) && /^totals?$/i.test(word) && row.cells.some(isFigure) && !hasClue(row))
      return sure('a total');
    if (hasClue(row)) return wordCount(word) >= 7 ? perhaps('a sentence') : null;
    if (isAlone && haveClues && namesADirection(word) && caseOf(word) !== 'lower') return sure('a heading');
    if (isAlone && isSentence(word) && sentencesAreRare) return sure('a sentence');
    // A short phrase may just lack its clue, unless a hyphen stands where the dash would.
    const isLong = wordCount(word) > longest && (wordCount(word) > 2 || /^\S+-/.test(word));
    const endsAClue = (haveClues && isLong) || runsOn.has(row);
    if (words.some(isProse) || endsAClue) return perhaps('a definition or a remark');
    if (!isAlone || isMarked(row)) return null;
    if (row.followsBlank && row === rows.at(-1) && / \S*\p{Ll}{3}[.!]$/u.test(word)) return perhaps('a remark');
    return haveMarks || opensSection.has(row) || (isApart(row) && areLower && caseOf(word) !== 'lower')
      ? perhaps('a heading')
      : null;
  });
}
