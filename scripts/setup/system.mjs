// What Linux must provide: Electron's shared libraries, and the programs that the window tests drive.
import { fail, isOnPath, isRoot, outputOf, run } from './run.mjs';

/** These Debian packages bring in all the libraries that Electron links. */
const libraryPackages = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libudev1'];

/** The Debian package of each program. */
const programPackages = {
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  'gtk-launch': 'libgtk-3-bin',
  xwd: 'x11-apps',
  pnmtopng: 'netpbm',
};

/** @typedef {keyof typeof programPackages} Program */

/** @param {string} executable */
function missingLibraries(executable) {
  const lines = outputOf('ldd', [executable]) ?? '';
  return [...new Set(lines.match(/\S+(?= => not found)/g))];
}

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries, and there the old name may not install.
 * @param {string} name
 */
function currentName(name) {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}

/** @param {string[]} packages */
function installArguments(packages) {
  return ['install', '-y', '--no-install-recommends', ...packages.map(currentName)];
}

/**
 * @param {string[]} packages
 * @param {string} missing what they provide, for the message
 */
function install(packages, missing) {
  if (!isOnPath('apt-get')) {
    fail(`This system lacks ${missing}.\nInstall its equivalents of these Debian packages: ${packages.join(' ')}`);
  }
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get ${installArguments(packages).join(' ')}`;
    fail(`This system lacks ${missing}. Run this, then try again:\n\n  ${command}`);
  }
  console.log(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the rest may have all that we need.
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...installArguments(packages)], { env });
}

/**
 * @param {string} executable Electron's
 * @param {Program[]} [programs]
 */
export function ensureSystem(executable, programs = []) {
  if (process.platform !== 'linux') return;
  const libraries = missingLibraries(executable);
  const absent = programs.filter((program) => !isOnPath(program));
  if (libraries.length + absent.length === 0) return;

  const packages = [...(libraries.length > 0 ? libraryPackages : []), ...absent.map((name) => programPackages[name])];
  install(packages, [...libraries, ...absent].join(', '));

  const left = [...missingLibraries(executable), ...absent.filter((program) => !isOnPath(program))];
  if (left.length > 0) fail(`This system still lacks ${left.join(', ')}.`);
}
