// The Electron runtime: Electron's own download, or conda-forge's where that cannot be had.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedCondaRuntime, installCondaRuntime } from './conda-runtime.mjs';
import { fail, projectFolder } from './run.mjs';

const electronPackage = join(projectFolder, 'node_modules', 'electron');

function downloadedRuntime() {
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

/** @returns {string} a range of versions */
function downloaderNode() {
  return JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8')).engines.node;
}

/** @returns {string | undefined} the path of Electron's executable, if one is installed */
export function installedRuntime() {
  return downloadedRuntime() ?? cachedCondaRuntime();
}

/** @returns {string} the path of Electron's executable */
export function ensureRuntime() {
  const installed = installedRuntime();
  if (installed) return installed;

  console.log('Downloading the Electron runtime…');
  const download = spawnSync(process.execPath, [join(electronPackage, 'install.js')], {
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const downloaded = downloadedRuntime();
  if (downloaded) return downloaded;

  console.log(`Electron's own download failed: ${download.stderr.trim().split('\n')[0]}`);
  return (
    installCondaRuntime() ??
    fail(
      `${download.stderr}\nNo Electron runtime could be had. Check the connection and try again.\n` +
        'Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY; for a mirror, set ELECTRON_MIRROR.\n' +
        `Electron's downloader asks for Node ${downloaderNode()}, and this is ${process.versions.node}.`,
    )
  );
}

/** Editors built on Electron leave ELECTRON_RUN_AS_NODE in their terminals; it would turn the app into plain Node. */
export function electronEnvironment() {
  const environment = { ...process.env };
  delete environment.ELECTRON_RUN_AS_NODE;
  return environment;
}
