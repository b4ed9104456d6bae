// npm run bench [-- FOLDER --quick --seconds N --threads N --steps N --seed N --rounds N --every N --save FILE
//   --against 'PROGRAM {} …' --time-ratio N --no-build]: the creator's scores on a folder of word lists.
import { existsSync, writeFileSync } from 'node:fs';
import { gridOf, runOther } from './creator/other-program.mjs';
import { printRun, printSettings, printSummary } from './creator/printing.mjs';
import { prepareSettings } from './creator/settings.mjs';
import { create, judgeFile, judgeRows } from './support/create.mjs';
import { listsIn } from './support/lists.mjs';
import { printMachine } from './support/report.mjs';

const { folder, save, ...settings } = prepareSettings();
const { threads, steps, rounds, every, against, timeRatio } = settings;

async function knownBest({ path, grid, winningScore }) {
  if (winningScore !== undefined) return winningScore;
  return (existsSync(grid) && (await judgeFile(path, grid)).score) || null;
}

/** The other program goes first, since its time may set ours. */
async function runBoth(list, seed) {
  const other = against && runOther(against, list);
  const seconds = timeRatio ? Number((other.seconds * timeRatio).toFixed(3)) : settings.seconds;
  const ours = await create(list, { seconds, steps, threads, seed });
  return {
    ours: {
      seed,
      valid: ours.valid,
      score: ours.score,
      seconds: ours.seconds,
      megabytes: ours.megabytes,
      steps: ours.steps,
    },
    other: other && { ...(await judgeRows(list, gridOf(other.stdout, ours))), seconds: other.seconds },
  };
}

async function measure(list, nameWidth) {
  const result = { name: list.name, best: await knownBest(list), ours: [], other: [] };
  for (let round = 0; round < rounds; round++) {
    const { ours, other } = await runBoth(list.path, settings.seed + round);
    printRun(list.name.padEnd(nameWidth), result.best, ours, other);
    result.ours.push(ours);
    if (other) result.other.push(other);
  }
  return result;
}

const lists = listsIn(folder).filter((_, index) => index % every === 0);
const nameWidth = Math.max(...lists.map(({ name }) => name.length));
printMachine();
printSettings(settings, lists.length);

const results = [];
for (const list of lists) results.push(await measure(list, nameWidth));
printSummary(results, against ? ['ours', 'other'] : ['ours']);
console.log(process.exitCode ? 'A grid was missing or invalid, and scored 0.' : 'The judge passed every grid.');
if (save) writeFileSync(save, `${JSON.stringify({ settings, results }, null, 2)}\n`);
