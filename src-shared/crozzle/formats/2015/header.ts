import { LEVEL_NAMES, type LevelName } from '../../rules/levels';
import { listMessages as say } from '../../messages';
import type { Place, ProblemCode } from '../../problem';
import type { ProblemList } from '../../problem-list';
import { plainTextOf, wholeNumberOf } from '../common/spelling';
import { HEADER_LENGTH } from './csv';
import type { Field, Table } from './csv';

/** A valid value is given even where others are not. */
export interface Header {
  readonly rows: number | null;
  readonly columns: number | null;
  readonly level: LevelName | null;
}

/** The cells of a table, by their part in the list. */
export interface Sections {
  readonly title: Field | undefined;
  readonly header: readonly Field[];
  readonly words: readonly Field[];
}

interface NumberRule {
  readonly name: string;
  readonly code: ProblemCode;
  readonly least: number;
  readonly most: number;
}

const MAX_SIDE = 400;

const COUNT: NumberRule = { name: 'word count', code: 'count-range', least: 10, most: 1000 };
const ROWS: NumberRule = { name: 'number of rows', code: 'size-range', least: 4, most: MAX_SIDE };
const COLUMNS: NumberRule = { ...ROWS, name: 'number of columns' };

export function wholeNumberIn(field: Field | undefined): number | null {
  return wholeNumberOf(field?.text ?? '');
}

export function levelIn(field: Field | undefined): LevelName | null {
  const name = plainTextOf(field?.text ?? '');
  // The game's first description misspelled it so, and lists followed.
  if (name === 'EXTEME') return 'EXTREME';
  return LEVEL_NAMES.find((level) => level === name) ?? null;
}

export function placeOf(field: Field | undefined): Place {
  return field ? { row: field.row, column: field.column } : {};
}

export function findSections({ fields, opening }: Table): Sections {
  const numbersAt = (start: number): boolean => [0, 1, 2].every((step) => wholeNumberIn(fields[start + step]) !== null);
  let start = fields.findIndex((_, index) => levelIn(fields[index + 3]) !== null && numbersAt(index));
  if (start < 0) start = fields.findIndex((_, index) => numbersAt(index));
  if (start < 0) {
    const filled = opening.filter((field) => field.text !== '');
    return { title: undefined, header: opening, words: fields.slice(filled.length) };
  }
  const end = start + HEADER_LENGTH;
  return { title: start > 0 ? fields[0] : undefined, header: fields.slice(start, end), words: fields.slice(end) };
}

/** Where reading was `cutShort`, the cells that it never reached are not called missing. */
export function readHeader(fields: readonly Field[], cutShort: boolean, problems: ProblemList): Header {
  const [count, rows, columns, level] = fields;
  const unread = (field: Field | undefined): boolean => cutShort && field === undefined;
  if (!unread(count)) readNumber(count, COUNT, problems);
  return {
    rows: unread(rows) ? null : readNumber(rows, ROWS, problems),
    columns: unread(columns) ? null : readNumber(columns, COLUMNS, problems),
    level: unread(level) ? null : readLevel(level, problems),
  };
}

function readNumber(field: Field | undefined, rule: NumberRule, problems: ProblemList): number | null {
  const { name, code, least, most } = rule;
  const text = field?.text ?? '';
  const value = wholeNumberIn(field);
  if (value === null) {
    const message = text === '' ? say.missingNumber(name) : say.notANumber(name, text);
    problems.add('bad-header', () => ({ ...placeOf(field), message }));
    return null;
  }
  if (value >= least && value <= most) return value;
  problems.add(code, () => ({ ...placeOf(field), message: say.outOfRange(name, text, least, most) }));
  return null;
}

function readLevel(field: Field | undefined, problems: ProblemList): LevelName | null {
  const level = levelIn(field);
  if (level === null) {
    const message = field?.text ? say.unknownLevel(field.text) : say.missingLevel();
    problems.add('bad-level', () => ({ ...placeOf(field), message }));
  }
  return level;
}
