// Packs the build and a runtime into dist/, for the system that this runs on.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { cachedCondaRuntime } from '../setup/conda-runtime.mjs';
import { builderConfig } from './builder-config.mjs';
import { renderIcon } from './icon.mjs';
import { makeLinuxPackages } from './linux.mjs';

const fallbackWarning = "FOR TESTS ONLY, DO NOT SHIP: built on a fallback runtime, not on Electron's own release.";

/** @param {string} electronDist */
function runtimeIn(electronDist) {
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  return { electronDist, electronVersion };
}

/** electron-builder makes the Windows and macOS icons from this one. */
function writeLargeIcon() {
  const path = join('.cache', 'icon.png');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, renderIcon(1024));
  return path;
}

/**
 * @param {string} electron the runtime's executable
 * @param {boolean} fast whether to save time rather than space
 */
export async function makePackages(electron, fast) {
  const isFallback = electron === cachedCondaRuntime();
  const runtime = runtimeIn(isFallback ? dirname(electron) : join('node_modules', 'electron', 'dist'));
  const [suffix, warning] = isFallback ? ['-TEST-ONLY', fallbackWarning] : ['', ''];
  const out = process.env.PARLOUR_OUT || 'out';

  rmSync('dist', { recursive: true, force: true });
  await build({ publish: 'never', config: builderConfig({ out, icon: writeLargeIcon(), suffix, fast, runtime }) });
  if (process.platform === 'linux') {
    const { version, author } = JSON.parse(readFileSync('package.json', 'utf8'));
    makeLinuxPackages({ version, author, suffix, warning, fast });
  }

  console.log(`\nThe packages are in dist/, on Electron ${runtime.electronVersion}.`);
  const rule = '!'.repeat(warning.length);
  if (warning) console.warn(`\n${rule}\n${warning}\n${rule}\n`);
}
