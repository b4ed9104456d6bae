// npm run bench:rules [-- FOLDER --seed N --rounds N --no-build]: how often the creator finds a grid under rules that
// are read off valid grids, with the words of the lists in FOLDER. It runs one thread, and counts its CPU time.
import { fileURLToPath } from 'node:url';
import { numberOf, wholeFrom } from '../../scripts/setup/flags.mjs';
import { listsIn, wordsOf } from './support/lists.mjs';
import { printMachine, printTable, printVerdict, required } from './support/report.mjs';
import { prepare } from './support/setup.mjs';

const SECONDS = 3;
const LEAST_SHARE = 0.9;

const flags = prepare(1, { seed: { type: 'string' } }, { takesFolder: true });
const seed = numberOf(flags, 'seed', wholeFrom(0)) ?? 1;
const lists = listsIn(flags.folder).map(wordsOf);
const { runnerImport } = await import('vite');
const { module } = await runnerImport(fileURLToPath(new URL('rules/trials.ts', import.meta.url)));

const isMet = ({ seconds }) => seconds <= SECONDS;
const countMet = (some) => `${some.filter(isMet).length} of ${some.length}`;

function rowOf(name, some) {
  const times = some.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return {
    'Grids made under': name,
    'Tight rules met': countMet(some.filter(({ isTight }) => isTight)),
    'With slack': countMet(some.filter(({ isTight }) => !isTight)),
    'Median s': times[times.length >> 1].toFixed(2),
  };
}

printMachine();
console.log(`Seed: ${seed}, rounds: ${flags.rounds}`);
const results = Array.from({ length: flags.rounds }, (_, round) => [
  ...module.trials(lists, seed + round, SECONDS),
]).flat();
const sources = [...new Set(results.map(({ source }) => source))];
printTable([
  ...sources.map((name) =>
    rowOf(
      name,
      results.filter(({ source }) => source === name),
    ),
  ),
  rowOf('all', results),
]);
const share = results.filter(isMet).length / results.length;
console.log(`A grid within ${SECONDS} s: ${required(share >= LEAST_SHARE, countMet(results))}`);
printVerdict();
