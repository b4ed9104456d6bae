import { codePointInHex } from '../../text';
import { LINE_END, withoutByteOrderMark } from '../common/lines';

/** A trimmed cell of a word list, at its line and its place in that line, from 1. */
export interface Field {
  readonly text: string;
  readonly row: number;
  readonly column: number;
}

export interface BadQuote {
  readonly closed: boolean;
  readonly row: number;
  readonly column: number;
}

export interface Table {
  /** The cells that are not empty. */
  readonly fields: readonly Field[];
  /** The first four cells, empty or not, from the first line that holds anything. */
  readonly opening: readonly Field[];
  /** Where reading stopped early. */
  readonly badQuote: BadQuote | null;
}

export const HEADER_LENGTH = 4;

const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n]|$)/i;
const SEPARATORS = ',;\t';
const VISIBLE = /[^\s\p{DI}]/u;

/**
 * Matches one cell and what ends it. A CSV library will not do: a problem needs its line and cell, also in the line
 * where a bad quote stops the reading, and csv-parse takes ten seconds a megabyte when asked for those.
 */
function cellPattern(separators: string): RegExp {
  const separator = Array.from(separators, (character) => `\\u${codePointInHex(character)}`).join('');
  const spaces = `[^\\S${separator}\\r\\n]*`;
  const quoted = `"([^"]*(?:""[^"]*)*)"(?!")${spaces}`;
  const bare = `([^"${separator}\\r\\n][^${separator}\\r\\n]*)`;
  const end = `([${separator}]|${LINE_END.source}|$)`;
  // The end is missing only at a bad quote.
  return new RegExp(`${spaces}(?:${quoted}|${bare})?(?:${end}|)`, 'y');
}

export function readTable(file: string): Table {
  const text = withoutByteOrderMark(file);
  const [separatorLine = '', separators = SEPARATORS] = SEPARATOR_LINE.exec(text) ?? [];
  const pattern = cellPattern(separators);
  pattern.lastIndex = separatorLine.length;

  const fields: Field[] = [];
  let opening: Field[] = [];
  let [row, column] = [1, 1];
  for (;;) {
    const [, quoted, bare = '', end] = pattern.exec(text) ?? [];
    if (end === undefined) return { fields, opening, badQuote: { closed: quoted !== undefined, row, column } };

    const endsLine = end === '' || !separators.includes(end);
    const value = quoted?.replaceAll('""', '"') ?? bare;
    const field = { text: VISIBLE.test(value) ? value.trim() : '', row, column };
    if (column === 1 && fields.length === 0) opening = [];
    const isEmptyLine = column === 1 && value === '' && endsLine;
    if (opening.length < HEADER_LENGTH && !isEmptyLine) opening.push(field);
    if (field.text !== '') fields.push(field);
    if (end === '') return { fields, opening, badQuote: null };

    if (quoted) row += quoted.split(LINE_END).length - 1;
    [row, column] = endsLine ? [row + 1, 1] : [row, column + 1];
  }
}
