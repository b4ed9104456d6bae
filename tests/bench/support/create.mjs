// Creating and judging with the built command. A grid is judged only after the timed run has ended.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../../scripts/setup/run.mjs';
import { runCommand } from './run-command.mjs';
import { temporaryFolder } from './setup.mjs';

const OVERRUN_SECONDS = 30;
const UNTIMED_SECONDS = 3600;

const gridFolder = temporaryFolder();
let gridsJudged = 0;

async function runForJson(args, options) {
  const run = await runCommand([...args, '--json'], options);
  if (run.stdout === '') fail(`crozzle ${args.join(' ')} ended with status ${run.status}.\n${run.stderr}`);
  return { ...run, answer: JSON.parse(run.stdout) };
}

/** The report of `crozzle check`. */
export async function judgeFile(list, grid) {
  return (await runForJson(['check', list, grid], { killAfterSeconds: 30 })).answer;
}

/** A missing or invalid grid scores 0 and fails the benchmark. */
export async function judgeRows(list, rows) {
  if (rows.length === 0) return reject(list, 'there is no grid.');
  const gridFile = join(gridFolder, `${gridsJudged++}-crozzle.txt`);
  writeFileSync(gridFile, `${rows.join('\n')}\n`);
  const { valid, score, problems } = await judgeFile(list, gridFile);
  return valid ? { valid, score } : reject(list, problems.find(({ severity }) => severity === 'error').message);
}

function reject(list, cause) {
  console.error(`${list}: ${cause}`);
  process.exitCode = 1;
  return { valid: false, score: 0 };
}

/** Runs `crozzle create` with the flags that are defined. One that is true takes no value. */
export function runCreate(list, flags, { interruptAfterSeconds, command } = {}) {
  const args = Object.entries(flags)
    .filter(([, value]) => value !== undefined)
    .map(([flag, value]) => (value === true ? [`--${flag}`] : [`--${flag}`, `${value}`]));
  const killAfterSeconds = Math.ceil(interruptAfterSeconds ?? flags.seconds ?? UNTIMED_SECONDS) + OVERRUN_SECONDS;
  return runForJson(['create', list, ...args.flat()], { killAfterSeconds, interruptAfterSeconds, command });
}

/** The same, where the score is this build's judge's, and the time is the wall's. */
export async function create(list, flags, options) {
  const { seconds, cpuSeconds, secondsToStop, megabytes, answer } = await runCreate(list, flags, options);
  return { ...answer, ...(await judgeRows(list, answer.grid)), seconds, cpuSeconds, secondsToStop, megabytes };
}
