// The dialog's table: each line as it was split, whether it is read, and if not, why.
import { columnsOf } from '../../src-shared/crozzle/importing/cells';
import type { Finding } from '../../src-shared/crozzle/importing/find-words';
import type { Choices, Row } from '../../src-shared/crozzle/importing/types';
import { excerpt } from '../../src-shared/crozzle/text';
import { element } from '../controls/element';

/** Past these, only the lines that were skipped are shown, so that a change shows at once. */
const ROWS_SHOWN = 200;
const SKIPPED_SHOWN = 1000;
const COLUMNS_SHOWN = 12;

function roleOf(column: number, { wordColumn, clueColumn }: Choices, takesClues: boolean): 'Word' | 'Clue' | null {
  if (wordColumn === 'all' || column === wordColumn) return 'Word';
  return takesClues && column === clueColumn ? 'Clue' : null;
}

/** The value of each box is its line. */
function lineCell(line: number, isRead: boolean): HTMLElement {
  const box = element('input', { type: 'checkbox', value: String(line), 'aria-label': `Read line ${line}` });
  box.checked = isRead;
  return element('th', { scope: 'row' }, element('label', {}, box, String(line)));
}

export function showLines(table: HTMLTableElement, { rows, choices, skipped }: Finding, takesClues: boolean): void {
  const passed = new Set(choices.skip);
  const notes = new Map<number, string[]>();
  for (const { line, reason } of skipped.slice(0, SKIPPED_SHOWN)) notes.set(line, [...(notes.get(line) ?? []), reason]);
  const shown = new Map<number, Row | null>(Array.from(notes.keys(), (line) => [line, null]));
  for (const [at, row] of rows.entries()) {
    if (at < ROWS_SHOWN || shown.has(row.line) || choices.keep.includes(row.line)) shown.set(row.line, row);
  }
  const isOneColumn = choices.wordColumn === 'all';
  const columns = isOneColumn
    ? [0]
    : columnsOf(rows).filter((column, at) => at < COLUMNS_SHOWN || roleOf(column, choices, true));

  const cell = (row: Row | null, column: number): HTMLElement => {
    const role = row && !passed.has(row.line) ? roleOf(column, choices, takesClues) : null;
    const text = (isOneColumn ? row?.cells.filter(Boolean).join(' · ') : row?.cells[column]) ?? '';
    return element('td', { class: role?.toLowerCase() ?? 'muted' }, role ? text : excerpt(text));
  };
  const body = [...shown]
    .sort(([a], [b]) => a - b)
    .map(([line, row]) =>
      element(
        'tr',
        {},
        row ? lineCell(line, !passed.has(line)) : element('th', { scope: 'row' }, String(line)),
        ...columns.map((column) => cell(row, column)),
        ...(notes.size > 0 ? [element('td', {}, notes.get(line)?.join(' ') ?? '')] : []),
      ),
    );
  const names = columns.map((column) =>
    isOneColumn ? 'Words' : `${column + 1}: ${roleOf(column, choices, takesClues) ?? 'Not read'}`,
  );
  const headings = ['Line', ...names, ...(notes.size > 0 ? ['Skipped'] : [])];
  const more = rows.filter(({ line }) => !shown.has(line)).length;
  if (more > 0)
    body.push(
      element(
        'tr',
        {},
        element('td', { colspan: String(headings.length) }, `… and ${more} more, read in the same way`),
      ),
    );
  table.replaceChildren(
    element('thead', {}, element('tr', {}, ...headings.map((name) => element('th', { scope: 'col' }, name)))),
    element('tbody', {}, ...body),
  );
}
