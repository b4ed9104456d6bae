// The project's npm packages, and its build.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, projectFolder } from './run.mjs';

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

/**
 * @param {string} lockFile
 * @returns {Record<string, LockedPackage>} by folder
 */
function packagesIn(lockFile) {
  const path = join(projectFolder, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** npm records what it installed in node_modules/.package-lock.json. Optional packages may be for other systems. */
function packagesAreCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([folder, { optional }]) => folder !== '' && !optional)
    .every(
      ([folder, { version }]) => installed[folder]?.version === version && existsSync(join(projectFolder, folder)),
    );
}

export function ensurePackages() {
  if (packagesAreCurrent()) return;
  console.log('Installing the npm packages…');
  // The tools are all development dependencies, which NODE_ENV=production would leave out.
  // No tool that we use needs its install script, and our own `prepare` would compile what the build compiles again.
  const install = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!npm(install)) fail('The npm packages could not be installed.');
}

export function build() {
  if (!npm(['run', '--silent', 'build'])) fail('The build failed.');
}
