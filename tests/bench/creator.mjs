// npm run bench [-- FOLDER --quick --seconds N --threads N --steps N --seed N --rounds N --every N --save FILE
//   --generate N --levels LEVEL,… --baseline COMMIT --against 'PROGRAM {} …' --time-ratio N --no-build
//   --cases GROUP,… --forced]:
// the creator's scores on a folder of word lists, on new lists that are mixed from their words, or on a table of cases.
import { existsSync, writeFileSync } from 'node:fs';
import { commandOf } from './creator/baseline.mjs';
import { chooseLists } from './creator/lists.mjs';
import { gridOf, runOther } from './creator/other-program.mjs';
import { printRun, printSettings, printSummary } from './creator/printing.mjs';
import { prepareSettings } from './creator/settings.mjs';
import { create, judgeFile, judgeRows } from './support/create.mjs';
import { printMachine } from './support/report.mjs';
import { inTurn } from './support/statistics.mjs';

const { folder, save, ...settings } = prepareSettings();
printMachine();
if (settings.cases) {
  const { printCases } = await import('./cases/table.mjs');
  await printCases({ folder, ...settings });
  // A virtual display would keep the process alive.
  process.exit();
}

const { seconds, threads, steps, rounds, baseline, against, timeRatio } = settings;
const lists = await chooseLists(folder, settings);
const baselineCommand = baseline && commandOf(baseline);

async function knownBest({ path, grid, winningScore }) {
  if (winningScore !== undefined) return winningScore;
  return (grid && existsSync(grid) && (await judgeFile(path, grid)).score) || null;
}

async function runAlone(list, flags) {
  return { ours: await create(list, flags) };
}

async function runWithBaseline(list, flags, turn) {
  const [ours, other] = await inTurn([{}, { command: baselineCommand }], turn, (build) => create(list, flags, build));
  return { ours, other };
}

/** The other program goes first, since its time may set ours. */
async function runWithProgram(list, flags) {
  const other = runOther(against, list);
  const time = timeRatio && { seconds: Number((other.seconds * timeRatio).toFixed(3)) };
  const ours = await create(list, { ...flags, ...time });
  return { ours, other: { ...(await judgeRows(list, gridOf(other.stdout, ours))), seconds: other.seconds } };
}

const run = baseline ? runWithBaseline : against ? runWithProgram : runAlone;
const nameWidth = Math.max(...lists.map(({ name }) => name.length));

function recordOf({ valid, score, seconds, cpuSeconds, megabytes, steps }, seed) {
  return { seed, valid, score, seconds, cpuSeconds, megabytes, steps };
}

async function measure(list, number) {
  const result = { name: list.name, best: await knownBest(list), ours: [], other: [] };
  for (let round = 0; round < rounds; round++) {
    const seed = settings.seed + round;
    // Generated lists are of two kinds in turn, so the order changes after every second list.
    const { ours, other } = await run(list.path, { seconds, steps, threads, seed }, (number >> 1) + round);
    printRun(list.name.padEnd(nameWidth), result.best, ours, other);
    result.level = ours.level;
    result.ours.push(recordOf(ours, seed));
    if (other) result.other.push(recordOf(other, seed));
  }
  return result;
}

printSettings(settings, lists.length);

const results = [];
for (const [number, list] of lists.entries()) results.push(await measure(list, number));
printSummary(results, baseline || against ? ['ours', 'other'] : ['ours']);
console.log(process.exitCode ? 'A grid was missing or invalid, and scored 0.' : 'The judge passed every grid.');
if (save) writeFileSync(save, `${JSON.stringify({ settings, results }, null, 2)}\n`);
