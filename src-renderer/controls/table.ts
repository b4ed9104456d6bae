import { element } from './element';

export type TableRow = readonly (string | number)[];

/** The first cell heads its row, and numbers are set to the right. */
function tableRow(cells: TableRow): HTMLTableRowElement {
  return element(
    'tr',
    {},
    ...cells.map((cell, index) =>
      index === 0
        ? element('th', { scope: 'row' }, String(cell))
        : element('td', typeof cell === 'number' ? { class: 'number' } : {}, String(cell)),
    ),
  );
}

export interface Table {
  readonly root: HTMLTableElement;
  setRows(rows: readonly TableRow[]): void;
}

export function table(name: string, headings: readonly string[], rows: readonly TableRow[] = []): Table {
  const head = element('tr', {}, ...headings.map((heading) => element('th', { scope: 'col' }, heading)));
  const body = element('tbody', {}, ...rows.map(tableRow));
  return {
    root: element('table', { 'aria-label': name }, element('thead', {}, head), body),
    setRows: (next) => body.replaceChildren(...next.map(tableRow)),
  };
}
