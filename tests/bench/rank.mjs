// npm run bench:rank [-- --rounds N --no-build]: how the time of `crozzle rank` grows with the number of entries.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from '../../scripts/setup/run.mjs';
import { bounded, printMachine, printTable, printVerdict } from './support/report.mjs';
import { runCommand } from './support/run-command.mjs';
import { prepare, temporaryFolder } from './support/setup.mjs';
import { interleaved, median } from './support/statistics.mjs';

/** Ten times the entries may take this many times as long. The last step shows growth that start-up hides in the first. */
const GROWTH = 12;
const COUNTS = [100, 1000, 10_000];

const { rounds } = prepare(5);
const folder = temporaryFolder();
const sample = (name) => join(projectFolder, 'assets/samples', `Names HARD ${name}`);
const grid = readFileSync(sample('crozzle.txt'), 'utf8');

/** Of every four entries two are valid, one breaks the rules all over, and one cannot be read. */
const CONTENTS = [grid, grid, grid.replace(/[AE]/g, 'Q'), '%PDF-1.7'];

function writeEntries(count) {
  for (let index = 0; index < count; index++) {
    const group = join(folder, String(count), `class ${Math.floor(index / 25)}`);
    mkdirSync(group, { recursive: true });
    writeFileSync(join(group, `entry ${index}.txt`), CONTENTS[index % CONTENTS.length]);
  }
}

async function rank(count) {
  const outputs = ['--json', '--csv', join(folder, 'ranking.csv'), '--log', join(folder, 'ranking.log')];
  const args = ['rank', sample('wordlist.csv'), join(folder, String(count)), ...outputs];
  const { status, stdout, stderr, seconds, megabytes } = await runCommand(args, { killAfterSeconds: 300 });
  const entries = status === 0 ? JSON.parse(stdout).entries : [];
  if (entries.length !== count || entries.filter(({ valid }) => valid).length !== count / 2) {
    throw new Error(`The ${count} entries were not ranked as they should be: status ${status}.\n${stderr}`);
  }
  return { seconds, megabytes };
}

printMachine();
console.log(`Rounds: ${rounds}`);
COUNTS.forEach(writeEntries);
const samples = await interleaved(COUNTS, rounds, rank);
const times = samples.map((runs) => median(runs.map(({ seconds }) => seconds)));
printTable(
  COUNTS.map((count, index) => ({
    Entries: count,
    Seconds: times[index].toFixed(2),
    'Peak MB': Math.max(...samples[index].map(({ megabytes }) => megabytes)).toFixed(0),
    [`Times a tenth (≤ ${GROWTH})`]: index === 0 ? '' : bounded(times[index] / times[index - 1], GROWTH, 1),
  })),
);
printVerdict();
