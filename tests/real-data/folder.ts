import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';

/** The real crozzles, which are not part of the project. */
export const DATA_FOLDER = resolve(process.env.CROZZLE_DATA || '../shared/crozzle');

if (!existsSync(DATA_FOLDER)) {
  throw new Error(`There are no real crozzles at ${DATA_FOLDER}. Set CROZZLE_DATA to the folder that holds them.`);
}

export function readTable(set: string, name: string): Record<string, string>[] {
  return parse(readFileSync(join(DATA_FOLDER, set, name)), { columns: true, bom: true, skip_empty_lines: true });
}

/** The word list and the grid. */
export function pairOf(set: string, name: string): [string, string] {
  return [join(DATA_FOLDER, set, `${name}-wordlist.csv`), join(DATA_FOLDER, set, `${name}-crozzle.txt`)];
}
