// A header, the word list on one line, and a line for each placed word.
import { ProblemList } from '../../problem-list';
import type { Direction, PlacedWord, Size } from '../../puzzle';
import { DIRECTIONS, isWithin, range } from '../../rules/rules';
import { LineEditor, type Line } from '../common/lines';
import { ListBuilder } from '../common/list';
import { say } from '../common/messages';
import { gridOf, Placements, runsOf, writePlacements } from '../common/placements';
import { isPlain, respell } from '../common/spelling';
import {
  atLine,
  cellsOfLine,
  linesFromHeader,
  readNumber,
  refuse,
  refuseLine,
  warnIfLoose,
  type Value,
} from '../common/values';
import { MAX_SIZE, type Contents, type ListEntry, type ListPart, type Reading } from '../parts';
import { LEVELS_2016 } from './configuration';

const BOUNDS = { words: range(10, 1000), rows: range(4, MAX_SIZE.rows), columns: range(8, MAX_SIZE.columns) };
const KEYWORDS: Readonly<Record<Direction, string>> = { across: 'HORIZONTAL', down: 'VERTICAL' };
const HEADER_FORM = 'LEVEL,words,rows,columns,words across,words down';
const HEADER_LENGTH = 6;

const NEXT_NUMBER = '["\\s]{0,9}[,;\\t]["\\s]{0,9}\\d[\\d.]*';
/** A 2015 header has three numbers, and they come before its level. */
export const HEADER_2016 = new RegExp(
  `^[" ]{0,9}(?:(?:EASY|MEDIUM|HARD)(?:${NEXT_NUMBER}){4}|[A-Z]{1,20}(?:${NEXT_NUMBER}){5}[",; \\t]{0,9}$)`,
  'im',
);
export const PLACEMENT_2016 = new RegExp(`^[" ]{0,9}(?:HORIZONTAL|VERTICAL)(?:${NEXT_NUMBER}){2}`, 'im');

interface Sections {
  readonly header: Line;
  readonly list: Line | undefined;
  readonly placed: Placements;
  /** The lines of each direction, faulty ones included. */
  readonly counts: Record<Direction, number>;
}

function sectionsOf(text: string, frame: ProblemList): Sections {
  let header: Line | undefined, list: Line | undefined;
  const placed = new Placements();
  const counts = { across: 0, down: 0 };
  for (const line of linesFromHeader(text, HEADER_2016, frame)) {
    if (!header) header = line;
    else if (!list && !PLACEMENT_2016.test(line.text)) list = line;
    else readPlacement(line, placed, counts);
  }
  return { header: header ?? { number: 1, text: '' }, list, placed, counts };
}

function readPlacement(line: Line, placed: Placements, counts: Sections['counts']): void {
  const [keyword = '', row = '', column = '', word = '', ...rest] = cellsOfLine(line, 4, placed.problems);
  const direction = DIRECTIONS.find((each) => KEYWORDS[each] === keyword.toUpperCase());
  if (direction) counts[direction]++;
  if (!direction || rest.length > 0) {
    refuseLine(line, 'HORIZONTAL,row,column,WORD or VERTICAL,row,column,WORD', placed.problems);
    return void placed.faultyLines.push(line.number);
  }
  warnIfLoose(keyword, KEYWORDS[direction], line.number, placed.problems);
  placed.add(line.number, direction, { word, row, column });
}

function readLevel(value: Value, problems: ProblemList): string | null {
  const level = value.text.toUpperCase();
  if (!LEVELS_2016.has(level)) return refuse(value, 'EASY, MEDIUM or HARD', problems, 'bad-level');
  warnIfLoose(value.text, level, value.line, problems);
  return level;
}

function checkCount(promised: number | null, found: number, what: string, line: number, problems: ProblemList): void {
  if (promised === null || promised === found) return;
  problems.add('count-mismatch', () => ({ ...atLine(line), message: say.wordCount(promised, found, what) }));
}

function readList(line: Line | undefined, count: Value): ListPart {
  const problems = new ProblemList('grid');
  const promised = readNumber(count, BOUNDS.words, problems, 'count-range');
  const cells = line ? cellsOfLine(line, 0, problems) : [];
  checkCount(promised, cells.length, 'listed words', count.line, problems);
  const list = new ListBuilder(problems);
  if (line) list.addCells(cells, (cell) => atLine(line.number, cell));
  return list.finish();
}

export function readCrozzle2016(text: string): Reading {
  const [frame, levelProblems] = [new ProblemList('grid'), new ProblemList('grid')];
  const { header, list, placed, counts } = sectionsOf(text, frame);
  const cells = cellsOfLine(header, HEADER_LENGTH, frame);
  if (cells.length > HEADER_LENGTH) refuseLine(header, HEADER_FORM, frame);
  const cell = (at: number, name: string): Value => ({ name, text: cells[at] ?? '', line: header.number });

  const level = readLevel(cell(0, 'The level'), levelProblems);
  const rows = readNumber(cell(2, 'The number of rows'), BOUNDS.rows, frame, 'size-range');
  const columns = readNumber(cell(3, 'The number of columns'), BOUNDS.columns, frame, 'size-range');
  DIRECTIONS.forEach((direction, at) => {
    const promised = readNumber(cell(4 + at, `The number of words ${direction}`), range(0), placed.problems);
    checkCount(promised, counts[direction], `words ${direction}`, header.number, placed.problems);
  });
  return {
    level,
    rules: { ...levelProblems.findings(), name: level, rules: null },
    size: { ...frame.findings(), rows, columns },
    list: readList(list, cell(1, 'The number of listed words')),
    grid: gridOf(placed, false),
  };
}

export function holdsSize2016({ rows, columns }: Size): boolean {
  return isWithin(rows, BOUNDS.rows) && isWithin(columns, BOUNDS.columns);
}

export function holdsWords2016(entries: readonly ListEntry[]): boolean {
  return isWithin(entries.length, BOUNDS.words);
}

/** The size and the entries are null where the file's own are to stay. */
export function writeCrozzle2016(text: string, { cells, size, entries }: Contents): string {
  const unheeded = new ProblemList('grid');
  const { header, list, placed } = sectionsOf(text, unheeded);
  const editor = new LineEditor(text);
  const runs = runsOf(cells);
  const before = cellsOfLine(header, HEADER_LENGTH, unheeded);
  const after = Array.from({ length: Math.max(HEADER_LENGTH, before.length) }, (_, at) => before[at] ?? '');
  if (entries) after[1] = String(entries.length);
  if (size) after.splice(2, 2, String(size.rows), String(size.columns));
  after.splice(4, 2, ...DIRECTIONS.map((each) => String(runs.filter(({ direction }) => direction === each).length)));
  if (after.join() !== before.join()) editor.replace(header.number, [after.join(',')]);

  if (entries) {
    const words = entries.map((entry) => (isPlain(entry.text) ? entry.text : respell(entry.text))).join(',');
    if (list) editor.replace(list.number, [words]);
    else editor.addAfter(header.number, [words]);
  }
  writePlacements(editor, placed, runs, {
    spell: (word: PlacedWord) => [KEYWORDS[word.direction], word.row + 1, word.column + 1, word.text].join(','),
    addFirst: (direction, lines) =>
      editor.addAfter(direction === 'down' ? editor.lastLine : (list ?? header).number, lines),
  });
  return editor.toString();
}
