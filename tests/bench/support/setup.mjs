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

/** Reads --rounds, --no-build and the benchmark's own flags, then installs and builds. */
export function prepare(defaultRounds, ownFlags = {}) {
  if (process.platform !== 'linux') fail('The benchmarks read memory from /proc, so they run only on Linux.');
  const options = { rounds: { type: 'string' }, 'no-build': { type: 'boolean' }, ...ownFlags };
  const { values } = parseArgs({ options });
  const rounds = Number(values.rounds ?? defaultRounds);
  if (!Number.isInteger(rounds) || rounds < 1) fail('--rounds takes a whole number from 1.');
  ensurePackages();
  if (!values['no-build']) build();
  return { ...values, rounds };
}

/** A new folder, which is removed when the benchmark ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
