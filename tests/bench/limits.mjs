// npm run bench:limits [-- FOLDER --only NAME,… --long --seed N --rounds N --no-build]: the creator's bounds on
// time and memory, on lists that are drawn from the words of the lists in FOLDER.
import { numberOf, wholeFrom } from '../../scripts/setup/flags.mjs';
import { fail } from '../../scripts/setup/run.mjs';
import { CHECKS } from './limits/checks.mjs';
import { generateLists } from './limits/generate.mjs';
import { create } from './support/create.mjs';
import { listsIn, wordsOf } from './support/lists.mjs';
import { printMachine, printTable, printVerdict } from './support/report.mjs';
import { prepare, temporaryFolder } from './support/setup.mjs';

const FLAGS = { only: { type: 'string', multiple: true }, long: { type: 'boolean' }, seed: { type: 'string' } };

function chosenChecks({ only, long }) {
  const known = Object.keys(CHECKS);
  const names = only?.flatMap((names) => names.split(',')) ?? known.filter((name) => name !== 'long');
  if (!names.every((name) => known.includes(name))) fail(`--only takes any of ${known.join(', ')}.`);
  return new Set(long ? [...names, 'long'] : names);
}

const flags = prepare(1, FLAGS, { takesFolder: true });
const checks = chosenChecks(flags);
const seed = numberOf(flags, 'seed', wholeFrom(0)) ?? 1;
const lists = generateLists(listsIn(flags.folder).flatMap(wordsOf), seed, temporaryFolder());

printMachine();
console.log(`Seed: ${seed}, rounds: ${flags.rounds}\n`);
for (const name of checks) {
  console.log(name);
  const rows = [];
  for (let round = 0; round < flags.rounds; round++) {
    const run = (list, settings, options) => create(list.path, { ...settings, seed: seed + round }, options);
    rows.push(...(await CHECKS[name](lists, run)));
  }
  printTable(rows);
}
printVerdict();
