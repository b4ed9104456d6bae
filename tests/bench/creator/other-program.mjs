// Another creator, which prints a line of its own and then a grid with dots for blanks.
import { spawnSync } from 'node:child_process';
import { typedPath } from '../../../scripts/setup/flags.mjs';
import { fail } from '../../../scripts/setup/run.mjs';

/** The command is split at spaces before the list's path goes in, and no shell sees it. */
export function runOther(command, list) {
  const [program, ...args] = command
    .trim()
    .split(/\s+/)
    .map((part) => part.replaceAll('{}', () => list));
  const started = performance.now();
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, { cwd: typedPath('.'), encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (error) fail(`Cannot run ${program}: ${error.message}.`);
  if (status !== 0) fail(`${program} ended with ${signal ?? `status ${status}`} on ${list}.\n${stderr}`);
  return { stdout, seconds };
}

/** Padded to the list's size but never cut, so that the judge refuses a grid that is too large. */
export function gridOf(output, { rows, columns }) {
  const lines = output.trimEnd().split(/\r?\n/).slice(1);
  const length = Math.max(rows, lines.length);
  return Array.from({ length }, (_, row) => (lines[row] ?? '').replaceAll('.', ' ').padEnd(columns));
}
