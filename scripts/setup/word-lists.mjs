// Finds the word lists in a folder, for the fit and the benchmarks.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from './run.mjs';

/**
 * Their paths, in the order of their names.
 * @param {string} folder
 */
export function wordListsIn(folder) {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) fail(`There is no folder ${folder}. Name one that holds word lists.`);
  const names = readdirSync(folder).filter((name) => name.endsWith('wordlist.csv'));
  if (names.length === 0) fail(`No file in ${folder} has a name that ends in wordlist.csv.`);
  return names.sort().map((name) => join(folder, name));
}
