// A `.seq` file: a header with a pattern and four totals, then a line for each word with four numbers.
import { RE2JS, RE2JSException } from 're2js';
import { ProblemList } from '../../problem-list';
import { range } from '../../rules/rules';
import type { Line } from '../common/lines';
import { ListBuilder, readLetters } from '../common/list';
import { say } from '../common/messages';
import {
  atLine,
  cellsOfLine,
  linesFromHeader,
  POINTS_RANGE,
  readNumber,
  refuseLine,
  unquoted,
  warnIfLoose,
} from '../common/values';
import type { Reading } from '../parts';

const FOUR_NUMBERS = '(?:[" ]{0,9}[,;\\t][" ]{0,9}\\d[\\d.E+]{0,20}){4}[",; \\t]{0,9}$';
export const HEADER_2018 = new RegExp(`^[" ]{0,9}[[(^\\\\.].{0,300}${FOUR_NUMBERS}`, 'im');
export const WORD_2018 = new RegExp(`^[" ]{0,9}[A-Z]{1,100}${FOUR_NUMBERS}`, 'im');

const COLUMNS = ['points', 'length', 'sum of character codes', 'sum of the three numbers'];
const MAX_PATTERN_LENGTH = 200;
/** Matching takes time in proportion to the text times the compiled pattern. This much takes about a second. */
const MAX_MATCHING = 30_000_000;

/** The pattern may hold commas or lack its quotes, so the totals are counted from the right. */
function splitHeader(header: Line, problems: ProblemList): { pattern: string; totals: string[] } | null {
  const text = header.text.replace(/(?<![,;\s])[,;\s]+$/, '');
  let start = text.length;
  for (const _ of COLUMNS) start = Math.max(...[',', ';', '\t'].map((each) => text.lastIndexOf(each, start - 1)));
  if (start <= 0) return refuseLine(header, '"pattern",total,total,total,total', problems);
  const written = text.slice(0, start);
  const pattern = unquoted(written.trim()).trim();
  if (written !== pattern) warnIfLoose(written, `"${pattern}"`, header.number, problems);
  const totals = cellsOfLine({ ...header, text: text.slice(start + 1) }, COLUMNS.length, problems);
  return { pattern, totals };
}

function compile(pattern: string, textLength: number, line: number, problems: ProblemList): RE2JS | null {
  let cause = 'it is too long, or has too many repeats for a list of this size';
  try {
    const compiled = pattern.length <= MAX_PATTERN_LENGTH ? RE2JS.compile(pattern) : null;
    if (compiled && compiled.programSize() * textLength <= MAX_MATCHING) return compiled;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    cause = 'it is faulty, or looks ahead or back';
  }
  problems.add('bad-value', () => ({ ...atLine(line), message: say.badPattern(pattern, cause) }));
  return null;
}

function readNumbers(cells: readonly string[], what: string, line: number, problems: ProblemList): (number | null)[] {
  return COLUMNS.map((column, at) => {
    const bounds = at === 0 && what === 'The' ? POINTS_RANGE : range(0);
    return readNumber({ name: `${what} ${column}`, text: cells[at] ?? '', line }, bounds, problems);
  });
}

function checkNumbers(
  given: readonly (number | null)[],
  actual: readonly (number | null)[],
  what: string,
  line: number,
  problems: ProblemList,
): void {
  COLUMNS.forEach((column, at) => {
    const [one = null, other = null] = [given[at], actual[at]];
    if (one === null || other === null || one === other) return;
    problems.add('bad-total', () => ({
      ...atLine(line, at + 2),
      message: say.badTotal(`${what} ${column}`, one, other),
    }));
  });
}

/** Null where any is. */
function sumOf(numbers: readonly (number | null | undefined)[]): number | null {
  return numbers.reduce<number | null>(
    (sum, each) => (sum === null || typeof each !== 'number' ? null : sum + each),
    0,
  );
}

export function readWordList2018(file: string): Reading {
  const problems = new ProblemList('wordlist');
  const list = new ListBuilder(problems);
  const [first = { number: 1, text: '' }, ...lines] = linesFromHeader(file, HEADER_2018, problems);
  const header = splitHeader(first, problems);
  const pattern = header && compile(header.pattern, file.length, first.number, problems);

  let totals: (number | null)[] = COLUMNS.map(() => 0);
  for (const line of lines) {
    const [text = '', ...cells] = cellsOfLine(line, 1 + COLUMNS.length, problems);
    if (cells.length > COLUMNS.length) refuseLine(line, `WORD,${COLUMNS.join(',')}`, problems);
    const place = atLine(line.number, 1);
    const word = readLetters(text, place, problems);
    if (word !== null && pattern && !pattern.testExact(text)) {
      problems.add('bad-word', () => ({ ...place, message: say.misfit(text, header.pattern) }));
    }
    const numbers = readNumbers(cells, 'The', line.number, problems);
    const codes = sumOf(text.split('').map((unit) => unit.charCodeAt(0)));
    checkNumbers(numbers, [null, text.length, codes, sumOf(numbers.slice(0, -1))], 'The', line.number, problems);
    totals = totals.map((total, at) => sumOf([total, numbers[at]]));
    list.add({ text, points: numbers[0] ?? 0 }, word, place);
  }
  if (header) {
    const given = readNumbers(header.totals, 'The total', first.number, problems);
    checkNumbers(given, totals, 'The total', first.number, problems);
  }
  return { list: list.finish() };
}
