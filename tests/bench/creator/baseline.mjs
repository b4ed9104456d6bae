// The `crozzle` command of another commit, built from a clone and kept for the next run.
import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, outputOf, projectFolder, run } from '../../../scripts/setup/run.mjs';
import { temporaryFolder } from '../support/setup.mjs';

const CACHE = join(projectFolder, '.cache', 'baselines');

function build(hash, folder) {
  console.log(`Building ${hash}…`);
  const clone = temporaryFolder();
  const inClone = { cwd: clone, env: { ...process.env, PARLOUR_OUT: 'out' } };
  const isBuilt =
    run('git', ['clone', '--quiet', '--shared', '--no-checkout', projectFolder, clone]) &&
    run('git', ['checkout', '--quiet', '--detach', hash], inClone) &&
    // Installing runs `prepare`, which builds the command.
    npm(['ci', '--include=dev', '--no-audit', '--no-fund'], inClone);
  if (!isBuilt) fail(`Commit ${hash} could not be built.`);
  // The folder gets its name last, so that a copy that was cut short is never taken for a build.
  cpSync(join(clone, 'out', 'command'), `${folder}.part`, { recursive: true });
  renameSync(`${folder}.part`, folder);
}

/** The path of the commit's command. */
export function commandOf(commit) {
  const hash = outputOf('git', ['-C', projectFolder, 'rev-parse', '--verify', `${commit}^{commit}`])?.trim();
  if (!hash) fail(`--baseline takes a commit of this repository, not "${commit}".`);
  const folder = join(CACHE, hash);
  if (!existsSync(folder)) build(hash, folder);
  return join(folder, 'crozzle.cjs');
}
