// Delimited text, quoted as spreadsheets do it or not at all.
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import type { Row } from './types';

function parsed(text: string, options: Options): string[][] | null {
  try {
    return parse(text, { record_delimiter: '\n', relax_column_count: true, ...options });
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** Text whose quotes break the rules of CSV was typed, so there a quote never joins two lines. */
function recordsOf(text: string, delimiter: string): string[][] {
  const ofLine = (line: string): string[] =>
    (line.includes('"') && parsed(line, { delimiter, relax_quotes: true })?.[0]) || line.split(delimiter);
  // csv-parse would trim a tab that follows a closing quote, even as the delimiter.
  const whole = text.includes('"') && parsed(text, { delimiter, trim: delimiter !== '\t' });
  return whole || text.split('\n').map(ofLine);
}

/** The text has plain line feeds. */
export function rowsOf(text: string, delimiter: string): Row[] {
  const lines = text.split('\n');
  const rows: Row[] = [];
  let [at, followsBlank] = [0, false];
  for (const record of recordsOf(text, delimiter)) {
    const end = at + record.join('').split('\n').length;
    const isBlank = record.every((cell) => !/[^\s,;]/.test(cell));
    if (!isBlank) {
      const cells = record.map((cell) => cell.trim());
      rows.push({ line: at + 1, text: lines.slice(at, end).join(' ').trim(), cells, marked: [], followsBlank });
    }
    [at, followsBlank] = [end, isBlank];
  }
  return rows;
}
