// Builds, installs and removes the Linux packages.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, isRoot, outputOf, projectFolder } from '../../../scripts/setup/run.mjs';

export const installFolder = '/opt/parlour';
export const desktopEntry = '/usr/share/applications/parlour.desktop';

export function output(program: string, ...args: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', LC_ALL: 'C' };
  return execFileSync(program, args, { cwd: projectFolder, env, encoding: 'utf8', stdio: 'pipe' });
}

export function aptGet(...args: string[]) {
  output('apt-get', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', ...args);
}

export function whyNotInstallable() {
  if (!isRoot || !isOnPath('apt-get')) return 'they install a package and add a user, which needs root and apt-get';
  if (outputOf('dpkg', ['--status', 'parlour'])) return 'Parlour is installed here, and they would remove it';
  return undefined;
}

/** What a desktop has, and what the tests inspect the package with. */
export function ensureTools() {
  if (['desktop-file-validate', 'objdump', 'gio', 'pgrep'].every(isOnPath)) return;
  aptGet('update');
  aptGet('install', 'desktop-file-utils', 'binutils', 'libglib2.0-bin', 'procps');
}

export function built(extension: string) {
  const dist = join(projectFolder, 'dist');
  return join(dist, readdirSync(dist).find((name) => name.endsWith(extension)) ?? `missing${extension}`);
}
