import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { Position } from 'csv-parse/browser/esm/sync';
import { LINE_END, withoutByteOrderMark } from './lines';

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
const EMPTY_ROW = /^[,;\t ]+$/gm;
const VISIBLE = /[^\s\p{DI}]/u;

export function readTable(file: string): Table {
  const text = withoutByteOrderMark(file);
  const [separatorLine = '', separator] = SEPARATOR_LINE.exec(text) ?? [];
  const fields: Field[] = [];
  let opening: Field[] = [];
  // The parser's own count of lines takes a CRLF within quotes for two.
  let quotedLineEnds = 0;
  const rowOf = (at: Position): number => at.records + at.empty_lines + quotedLineEnds + 1;

  function collect(value: string, at: Position): null {
    const field = { text: VISIBLE.test(value) ? value.trim() : '', row: rowOf(at), column: at.index + 1 };
    if (at.index === 0 && fields.length === 0) opening = [];
    if (opening.length < HEADER_LENGTH) opening.push(field);
    if (field.text !== '') fields.push(field);
    if (at.quoting) quotedLineEnds += value.split(LINE_END).length - 1;
    return null;
  }

  try {
    // Emptied rows are skipped at no cost, whereas the parser builds an error for each row of another length.
    parse(text.slice(separatorLine.length).replace(EMPTY_ROW, ''), {
      delimiter: separator === undefined ? [',', ';', '\t'] : [separator],
      record_delimiter: ['\r\n', '\n', '\r'],
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      // Cell by cell, so that those before a bad quote in the same line are kept.
      cast: collect,
      on_record: () => null,
    });
    return { fields, opening, badQuote: null };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const closed = error.code !== 'CSV_QUOTE_NOT_CLOSED';
    return { fields, opening, badQuote: { closed, row: rowOf(error), column: error.index + 1 } };
  }
}
