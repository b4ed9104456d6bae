// A folder of word lists, in the plain form of one line each, with the best scores known for them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, projectFolder } from '../../../scripts/setup/run.mjs';
import { typedPath } from './setup.mjs';

const SUFFIX = /[- ]?wordlist\.csv$/;

/** In the order of their names. `grid` is where a list's known crozzle would be. */
export function listsIn(typedFolder) {
  const folder = typedFolder ? typedPath(typedFolder) : resolve(projectFolder, '../shared/crozzle/magazine');
  if (!existsSync(folder)) fail(`There is no folder ${folder}. Name one that holds word lists.`);
  const files = readdirSync(folder).filter((file) => SUFFIX.test(file));
  if (files.length === 0) fail(`No file in ${folder} has a name that ends in wordlist.csv.`);
  const winners = winningScores(join(folder, 'winners.csv'));
  return files.toSorted().map((file) => {
    const name = file.replace(SUFFIX, '') || file;
    const grid = join(folder, file.replace(/wordlist\.csv$/, 'crozzle.txt'));
    return { name, path: join(folder, file), grid, winningScore: winners.get(name) };
  });
}

export function wordsOf({ path }) {
  return readFileSync(path, 'utf8')
    .match(/[A-Z]+/g)
    .slice(1);
}

function winningScores(path) {
  if (!existsSync(path)) return new Map();
  const lines = readFileSync(path, 'utf8').trim().split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split(','));
  const column = header.indexOf('winning_score');
  if (column < 0) fail(`${path} has no column winning_score.`);
  return new Map(rows.map((cells) => [cells[0], Number(cells[column])]));
}
