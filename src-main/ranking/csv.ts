import { stringify } from 'csv-stringify/sync';
import { describeProblems } from '../../src-shared/crozzle/ranking/assessment';
import type { Ranked } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';
import type { Checked } from './check-entry';
import { unpack } from './packed-report';

/** It starts with a byte-order mark, without which Excel misreads accents. */
export const CSV_OPENING = '\uFEFFrank,file,score,valid,code,problem';
const LATER_COLUMNS = ['problems', 'points', 'same_grid'];

/** Excel spills a cell of over 32,767 characters into the rows below, so the problems go on in further columns. */
const CELL_LENGTH = 32_000;
const SEPARATOR = ' | ';

/** A row at a time, since the whole may be longer than a string can be. */
export function* csvOf(rows: readonly Ranked<Checked>[]): Generator<string> {
  const long = rows.filter(({ report }) => report.length > CELL_LENGTH);
  const extra = long.reduce((most, row) => Math.max(most, problemCells(row).length - 1), 0);
  const extraColumns = Array.from({ length: extra }, (_, index) => `problems_${index + 2}`);
  yield `${CSV_OPENING},${line([...LATER_COLUMNS, ...extraColumns])}`;
  for (const row of rows) {
    const { rank, file, score, valid, problem, points, sameGrid } = row;
    const [problems, ...more] = problemCells(row);
    const first = [rank, escapeControls(file), score, String(valid), problem?.code, problem?.text];
    yield line([...first, problems, points, sameGrid, ...extraColumns.map((_, index) => more[index])]);
  }
}

function problemCells({ report }: Checked): string[] {
  const cells: string[] = [];
  for (const text of describeProblems(unpack(report))) {
    const last = cells.at(-1);
    if (last === undefined || last.length + SEPARATOR.length + text.length > CELL_LENGTH) cells.push(text);
    else cells[cells.length - 1] = last + SEPARATOR + text;
  }
  return cells;
}

function line(cells: readonly unknown[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets split at a semicolon or trim a space, which would bare a formula behind it.
    quoted_match: /;|^\s/,
  });
}
