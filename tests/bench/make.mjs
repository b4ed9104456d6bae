// npm run bench:make [-- FOLDER --rounds N --no-build]: the sizes that `crozzle make` reaches in its default time on
// the lists in FOLDER, beside those of its sizes.csv, and its time for 1,000 words.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { typedPath } from '../../scripts/setup/flags.mjs';
import { fail, projectFolder } from '../../scripts/setup/run.mjs';
import { listsIn, wordsOf } from './support/lists.mjs';
import { bounded, printMachine, printTable, printVerdict, required } from './support/report.mjs';
import { runCommand } from './support/run-command.mjs';
import { prepare, temporaryFolder } from './support/setup.mjs';
import { mean } from './support/statistics.mjs';

const MOST_SHARE_OF_GENXWORD = 0.76;
/** The search's 3 s, with the start and the saving. */
const MOST_SECONDS = 3.5;
const LONG_LIST = { words: 1000, mostSeconds: 10 };

const flags = prepare(1, {}, { takesFolder: true });
const folder = flags.folder ? typedPath(flags.folder) : resolve(projectFolder, '../shared/classroom/lists');
const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.txt')) : [];
if (names.length === 0) fail(`There are no .txt lists in ${folder}.`);
const scratch = temporaryFolder();
const { parse } = await import('csv-parse/sync');
const sizesPath = join(folder, 'sizes.csv');
const known = existsSync(sizesPath) ? parse(readFileSync(sizesPath), { columns: true }) : [];

const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

async function make(path, seed) {
  const out = join(scratch, 'made.crozzle');
  const limits = { killAfterSeconds: 60 };
  const run = await runCommand(['make', path, '--seed', String(seed), '--out', out, '--json'], limits);
  if (run.stdout === '') fail(run.stderr);
  const { grid, words, pieces } = JSON.parse(run.stdout);
  const { status } = await runCommand(['check', out], limits);
  const [shorter, longer] = [grid.length, grid[0]?.length ?? 0].sort((a, b) => a - b);
  const letters = words.map(({ answer }) => answer).join('').length;
  return {
    words: words.length,
    isWhole: run.status === 0 && status === 0 && pieces === 1,
    size: longer * Math.max(shorter, (2 * longer) / 3),
    crossings: letters - grid.join('').replaceAll(' ', '').length,
    seconds: run.seconds,
  };
}

async function measure(name, path, mostSeconds) {
  const runs = [];
  for (let seed = 1; seed <= flags.rounds; seed++) runs.push(await make(path, seed));
  const size = geometricMean(runs.map((run) => run.size));
  const isWhole = runs.every((run) => run.isWhole);
  const row = {
    List: name,
    Words: runs[0].words,
    'Valid, whole and in one piece': required(isWhole, isWhole ? 'yes' : 'no'),
    Size: size.toFixed(0),
    Crossings: mean(runs.map((run) => run.crossings)).toFixed(1),
    Seconds: bounded(Math.max(...runs.map((run) => run.seconds)), mostSeconds, 2),
  };
  return { name, size, row };
}

/** Spread evenly over the magazine's words. */
function writeLongList() {
  const words = [...new Set(listsIn().flatMap(wordsOf))];
  const step = Math.floor(words.length / LONG_LIST.words);
  const path = join(scratch, 'long.txt');
  writeFileSync(path, Array.from({ length: LONG_LIST.words }, (_, at) => words[at * step]).join('\n'));
  return path;
}

printMachine();
const results = [];
for (const name of names.toSorted()) results.push(await measure(name, join(folder, name), MOST_SECONDS));
const long = await measure('magazine words', writeLongList(), LONG_LIST.mostSeconds);
printTable([...results, long].map(({ row }) => row));

for (const other of Object.keys(known[0] ?? {}).slice(1)) {
  const shares = results
    .map(({ name, size }) => size / Number(known.find(({ list }) => list === name)?.[other]))
    .filter(Number.isFinite);
  const share = bounded(geometricMean(shares), other === 'genxword' ? MOST_SHARE_OF_GENXWORD : Infinity, 3);
  console.log(`Size beside ${other}, on ${shares.length} lists: ${share}`);
}
printVerdict();
