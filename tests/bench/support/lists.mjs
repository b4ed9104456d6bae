// A folder of word lists, in the plain form of one line each, with the best scores known for them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { typedPath } from '../../../scripts/setup/flags.mjs';
import { fail, projectFolder } from '../../../scripts/setup/run.mjs';
import { wordListsIn } from '../../../scripts/setup/word-lists.mjs';

const SUFFIX = /[- ]?wordlist\.csv$/;

/** In the order of their names. `grid` is where a list's known crozzle would be. */
export function listsIn(typedFolder) {
  const folder = typedFolder ? typedPath(typedFolder) : resolve(projectFolder, '../shared/crozzle/magazine');
  const paths = wordListsIn(folder);
  const winners = winningScores(join(folder, 'winners.csv'));
  return paths.map((path) => {
    const name = basename(path).replace(SUFFIX, '') || basename(path);
    return { name, path, grid: path.replace(/wordlist\.csv$/, 'crozzle.txt'), winningScore: winners.get(name) };
  });
}

/** Returns the new file's path. */
export function writeList(folder, name, { rows, columns, level, words }) {
  const path = join(folder, `${name}-wordlist.csv`);
  writeFileSync(path, [words.length, rows, columns, level, ...words].join(','));
  return path;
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
