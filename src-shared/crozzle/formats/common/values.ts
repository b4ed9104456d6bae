// Values in the files of 2016 to 2018. Their briefs are strict; a slip with one clear meaning gets a warning.
import { listMessages } from '../../messages';
import type { Place, ProblemCode } from '../../problem';
import type { ProblemList } from '../../problem-list';
import { range, isWithin, type Range } from '../../rules/rules';
import { MAX_POINTS } from '../../rules/schema';
import { MAX_SIZE } from '../parts';
import { filledLinesOf, type Line } from './lines';
import { say } from './messages';
import { wholeNumberOf } from './spelling';

/** A piece of a line, with what messages call it. */
export interface Value {
  readonly name: string;
  readonly text: string;
  readonly line: number;
}

export const POINTS_RANGE = range(0, MAX_POINTS);

const QUOTED = /^["“”'](.*)["“”']$/s;

/** What stands before a header is a title if it is this many lines at most. */
const TITLE_LINES = 5;

export function atLine(line: number, cell?: number): Place {
  return { line, row: line, ...(cell !== undefined && { column: cell }) };
}

export function unquoted(text: string): string {
  return QUOTED.exec(text)?.[1] ?? text;
}

export function warnIfLoose(text: string, meant: string, line: number, problems: ProblemList): void {
  if (text !== meant) problems.add('loose-form', () => ({ ...atLine(line), message: say.loose(text, meant) }));
}

export function refuse(value: Value, wanted: string, problems: ProblemList, code: ProblemCode = 'bad-value'): null {
  problems.add(code, () => ({ ...atLine(value.line), message: say.badValue(value.name, value.text, wanted) }));
  return null;
}

export function refuseLine({ text, number }: Line, form: string, problems: ProblemList): null {
  problems.add('bad-line', () => ({ ...atLine(number), message: say.badLine(text, form) }));
  return null;
}

export function readNumber(
  value: Value | undefined,
  bounds: Range,
  problems: ProblemList,
  rangeCode?: ProblemCode,
): number | null {
  if (!value) return null;
  const number = wholeNumberOf(unquoted(value.text));
  if (number !== null && isWithin(number, bounds)) {
    if (!/^\d+$/.test(value.text)) warnIfLoose(value.text, String(number), value.line, problems);
    return number;
  }
  const wanted = `a whole number from ${bounds.least} ${bounds.most === Infinity ? 'up' : `to ${bounds.most}`}`;
  return refuse(value, wanted, problems, number === null ? undefined : rangeCode);
}

/** The rows or the columns of a format that sets no bounds of its own. */
export function readSide(value: Value | undefined, side: 'rows' | 'columns', problems: ProblemList): number | null {
  const count = readNumber(value, range(1), problems);
  if (!value || count === null || count <= MAX_SIZE[side]) return count;
  problems.add('size-range', () => ({ ...atLine(value.line), message: say.tooLarge(side, count, MAX_SIZE[side]) }));
  return null;
}

export function readString(value: Value | undefined, problems: ProblemList): string | null {
  if (!value) return null;
  const text = unquoted(value.text);
  if (text.trim() === '' || /^"|"$/.test(text)) return refuse({ ...value, text }, 'some text in quotes', problems);
  warnIfLoose(value.text, `"${text}"`, value.line, problems);
  return text;
}

/** The cells of a line, also as a spreadsheet saves them. Empty cells at its end are dropped, down to `least` cells. */
export function cellsOfLine({ text, number }: Line, least: number, problems: ProblemList): string[] {
  const separator = [',', ';', '\t'].find((each) => text.includes(each)) ?? ',';
  const cells = text.split(separator).map((cell) => unquoted(cell.trim()).trim());
  while (cells.length > least && cells.at(-1) === '') cells.pop();
  if (cells.join(',') !== text)
    problems.add('loose-form', () => ({ ...atLine(number), message: say.looseSeparators() }));
  return cells;
}

/** The filled lines from the header on. Where none near the top looks like a header, the first is a faulty one. */
export function* linesFromHeader(file: string, header: RegExp, problems: ProblemList): Generator<Line, void> {
  const top: Line[] = [];
  for (const line of filledLinesOf(file)) if (top.push(line) > TITLE_LINES) break;
  const start = top.find(({ text }) => header.test(text))?.number ?? 0;
  const [title] = top;
  if (title && title.number < start) {
    problems.add('title-skipped', () => ({ ...atLine(title.number), message: listMessages.titleSkipped(title.text) }));
  }
  for (const line of filledLinesOf(file)) if (line.number >= start) yield line;
}
