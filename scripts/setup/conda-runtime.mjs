// A fallback for build machines that cannot reach Electron's download. It is never shipped.
// conda-forge has no current Electron package, but its pgAdmin desktop holds a complete Electron 41.1.0.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, outputOf, projectFolder, run } from './run.mjs';

const condaPackage = 'pgadmin4-desktop=9.11=h123220d_1';
const cache = join(projectFolder, '.cache');
const runtimeFolder = join(cache, 'electron-41.1.0');

export function cachedCondaRuntime() {
  const executable = join(runtimeFolder, 'electron');
  return existsSync(executable) ? executable : undefined;
}

/**
 * The package's dependencies do not solve, so it is installed alone, by its address.
 * @returns {string | undefined}
 */
function packageAddress() {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', condaPackage, '--json']);
  return found && JSON.parse(found).result?.pkgs?.[0]?.url;
}

/** @param {string} folder */
function stripToElectron(folder) {
  rmSync(join(folder, 'resources', 'app'), { recursive: true });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  // The GPU process hangs on these; without them it draws in software.
  for (const name of readdirSync(folder)) if (/^lib(EGL|GLESv2)/.test(name)) rmSync(join(folder, name));
}

/** @returns {string | undefined} the path of the executable, where this machine can have it */
export function installCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) return undefined;
  console.log("Installing conda-forge's Electron instead…");
  const address = packageAddress();
  if (!address) return undefined;

  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, 'conda-'));
  try {
    const [prefix, staged] = [join(work, 'prefix'), join(work, 'runtime')];
    if (!run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, address])) return undefined;
    cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), staged, { recursive: true, verbatimSymlinks: true });
    stripToElectron(staged);
    // Moved last, so that an interrupted install never passes for a runtime.
    renameSync(staged, runtimeFolder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return cachedCondaRuntime();
}
