import { stringify } from 'csv-stringify/sync';
import type { Ranked } from '../../src-shared/crozzle/ranking/standings';
import { escapeControls } from '../../src-shared/crozzle/text';

const COLUMNS = ['rank', 'file', 'score', 'valid', 'code', 'problem'];

export function rankingToCsv(rows: readonly Ranked[]): string {
  const records = rows.map(({ rank, file, score, valid, problem }) => [
    rank,
    escapeControls(file),
    score,
    String(valid),
    problem?.code,
    problem?.text,
  ]);
  return stringify([COLUMNS, ...records], {
    // Without the mark, Excel misreads accents.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets split at a semicolon or trim a space, which would bare a formula behind it.
    quoted_match: /;|^\s/,
  });
}
