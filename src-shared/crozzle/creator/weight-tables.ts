// A search computes with one flat array of weights, and stores them by name, in tables with labelled axes. So a file
// can be read, and stays right when a feature is added or moved.

/** Each table's axes and their labels. The flat array holds the tables in this order, each by rows. */
export type Tables = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

/** The last axis runs along the columns. A row is named by its labels on the others, as in "Open, Ended". */
interface Matrix {
  readonly axes: readonly string[];
  readonly columns: readonly string[];
  readonly rows: Readonly<Record<string, readonly number[]>>;
}

/** A table without axes is one number, and one with a single axis has a number for each label. */
type StoredTable = number | Readonly<Record<string, number>> | Matrix;
export type StoredWeights = Readonly<Record<string, StoredTable>>;

const SEPARATOR = ', ';

/** Every choice of one label from each axis. */
function combinationsOf(axes: readonly (readonly string[])[]): string[][] {
  return axes.reduce<string[][]>(
    (heads, labels) => heads.flatMap((head) => labels.map((last) => [...head, last])),
    [[]],
  );
}

function nameOf(table: string, labels: readonly string[]): string {
  return labels.length === 0 ? table : `${table}[${labels.join(SEPARATOR)}]`;
}

/** The name of each weight in the flat array, such as "threeShapes[Open, Ended, Open]". */
export function weightNames(tables: Tables): string[] {
  return Object.entries(tables).flatMap(([table, axes]) =>
    combinationsOf(Object.values(axes)).map((labels) => nameOf(table, labels)),
  );
}

function isMatrix(table: Exclude<StoredTable, number>): table is Matrix {
  return Array.isArray(table.columns);
}

function entriesOf(name: string, table: StoredTable): (readonly [string, number])[] {
  if (typeof table === 'number') return [[name, table]];
  if (!isMatrix(table)) return Object.entries(table).map(([label, weight]) => [nameOf(name, [label]), weight]);
  return Object.entries(table.rows).flatMap(([row, weights]) =>
    weights.map((weight, at) => [nameOf(name, [row, table.columns[at] ?? `column ${at + 1}`]), weight] as const),
  );
}

/** A missing or unknown name is an error, whose message begins with `file`. */
export function readWeights(tables: Tables, stored: StoredWeights, file: string): number[] {
  const unread = new Map(Object.entries(stored).flatMap(([name, table]) => entriesOf(name, table)));
  const weights = weightNames(tables).map((name) => {
    const weight = unread.get(name);
    if (typeof weight !== 'number') throw new Error(`${file} has no weight for ${name}.`);
    unread.delete(name);
    return weight;
  });
  const [unknown] = unread.keys();
  if (unknown !== undefined) throw new Error(`${file} has a weight for ${unknown}, which is no feature.`);
  return weights;
}

/** In the form that `readWeights` reads, rounded to hundredths of a point. */
export function storeWeights(tables: Tables, weights: ArrayLike<number>): StoredWeights {
  let at = 0;
  const next = (): number => Number(weights[at++]!.toFixed(2));
  function store(axes: Tables[string]): StoredTable {
    const others = Object.values(axes);
    const columns = others.pop();
    if (!columns) return next();
    if (others.length === 0) return Object.fromEntries(columns.map((label) => [label, next()]));
    const rows = combinationsOf(others).map((labels) => [labels.join(SEPARATOR), columns.map(next)] as const);
    return { axes: Object.keys(axes), columns, rows: Object.fromEntries(rows) };
  }
  return Object.fromEntries(Object.entries(tables).map(([name, axes]) => [name, store(axes)]));
}
