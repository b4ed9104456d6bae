// npm run bench:input [-- --rounds N --no-build]: the time and memory that huge and odd files cost `crozzle check`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AT_LIMIT, contentOf, LIMITS, OVERSIZED, PARTNERS } from './input/files.mjs';
import { bounded, MEGABYTE, printMachine, printTable, printVerdict } from './support/report.mjs';
import { runCommand } from './support/run-command.mjs';
import { prepare, temporaryFolder } from './support/setup.mjs';
import { interleaved, median } from './support/statistics.mjs';

const BOUNDS = { refusalSeconds: 1, answerSeconds: 3, megabytes: 200, growth: 12 };

const { rounds } = prepare(3);
const folder = temporaryFolder();

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const partners = { list: write('list', PARTNERS.list), grid: write('grid', PARTNERS.grid) };

/** A crash or an unforeseen refusal is quick too, and must not pass for an answer. */
function outcomeOf({ kind, name, refusal }, { status, stdout, stderr }) {
  if (refusal && status === 2 && refusal.test(stderr)) return 'refused';
  if (!refusal && status < 2 && stdout !== '') return JSON.parse(stdout).valid ? 'valid' : 'invalid';
  throw new Error(`The ${kind} of ${name} was not ${refusal ? 'refused' : 'read'}: status ${status}.\n${stderr}`);
}

/** For each size, the median time and the highest peak. */
async function measure(input, sizes) {
  const pairs = sizes.map((size) => ({ ...partners, [input.kind]: write(`input-${size}`, contentOf(input, size)) }));
  const samples = await interleaved(pairs, rounds, async ({ list, grid }) => {
    const run = await runCommand(['check', list, grid, '--json'], { killAfterSeconds: 30 });
    return { ...run, outcome: outcomeOf(input, run) };
  });
  return samples.map((runs) => ({
    outcome: runs[0].outcome,
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  }));
}

async function rowOf(input, size, secondsBound) {
  const [whole, tenth] = await measure(input, [size, Math.round(size / 10)]);
  return {
    File: `${size / MEGABYTE} MB ${input.kind}`,
    'Made of': input.name,
    Answer: whole.outcome,
    [`Seconds (≤ ${secondsBound})`]: bounded(whole.seconds, secondsBound, 2),
    [`Peak MB (≤ ${BOUNDS.megabytes})`]: bounded(whole.megabytes, BOUNDS.megabytes, 0),
    [`Times a tenth (≤ ${BOUNDS.growth})`]: bounded(whole.seconds / tenth.seconds, BOUNDS.growth, 1),
  };
}

async function report(inputs, sizeOf, secondsBound) {
  const rows = [];
  for (const input of inputs) rows.push(await rowOf(input, sizeOf(input), secondsBound));
  printTable(rows);
}

printMachine();
console.log(`Rounds: ${rounds}`);
await report(OVERSIZED, () => 80 * MEGABYTE, BOUNDS.refusalSeconds);
await report(AT_LIMIT, ({ kind }) => LIMITS[kind], BOUNDS.answerSeconds);
printVerdict();
