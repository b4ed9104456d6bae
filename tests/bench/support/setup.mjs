// A benchmark's flags, its build and its temporary folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { numberOf, readArguments, wholeFrom } from '../../../scripts/setup/flags.mjs';
import { build, ensurePackages } from '../../../scripts/setup/packages.mjs';
import { fail, projectFolder } from '../../../scripts/setup/run.mjs';

export function builtFile(path) {
  return resolve(projectFolder, process.env.PARLOUR_OUT || 'out', path);
}

/** Reads --rounds, --no-build, the benchmark's own flags and any folder, then installs and builds. */
export function prepare(defaultRounds, ownFlags = {}, { takesFolder = false } = {}) {
  if (process.platform !== 'linux') fail('The benchmarks read memory from /proc, so they run only on Linux.');
  const options = { rounds: { type: 'string' }, 'no-build': { type: 'boolean' }, ...ownFlags };
  const { values, positionals } = readArguments(options, takesFolder);
  if (positionals.length > 1) fail('Name one folder at most.');
  const rounds = numberOf(values, 'rounds', wholeFrom(1)) ?? defaultRounds;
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
