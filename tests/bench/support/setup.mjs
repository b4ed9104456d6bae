// A benchmark's flags, its build and its temporary folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, ensurePackages } from '../../../scripts/setup/packages.mjs';
import { fail, projectFolder } from '../../../scripts/setup/run.mjs';

export function builtFile(path) {
  return resolve(projectFolder, process.env.PARLOUR_OUT || 'out', path);
}

/** npm runs a script in the project's folder, wherever the path was typed. */
export function typedPath(path) {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** The flags and operands, or the end of the script where they are not understood. */
export function readArguments(options, allowPositionals) {
  try {
    return parseArgs({ options, allowPositionals });
  } catch (error) {
    return fail(error.message);
  }
}

/** Reads --rounds, --no-build, the benchmark's own flags and any folder, then installs and builds. */
export function prepare(defaultRounds, ownFlags = {}, { takesFolder = false } = {}) {
  if (process.platform !== 'linux') fail('The benchmarks read memory from /proc, so they run only on Linux.');
  const options = { rounds: { type: 'string' }, 'no-build': { type: 'boolean' }, ...ownFlags };
  const { values, positionals } = readArguments(options, takesFolder);
  if (positionals.length > 1) fail('Name one folder at most.');
  const rounds = Number(values.rounds ?? defaultRounds);
  if (!Number.isInteger(rounds) || rounds < 1) fail('--rounds takes a whole number from 1.');
  ensurePackages();
  if (!values['no-build']) build();
  return { ...values, rounds, folder: positionals[0] };
}

/** A new folder, which is removed when the benchmark ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
