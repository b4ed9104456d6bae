// A small app that reports what its runtime allows. It takes the place of Parlour's code in a copy of the package.
import { copyFileSync, cpSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createPackage } from '@electron/asar';
import { installedRuntime } from '../../../scripts/setup/runtime.mjs';
import { desktop, type User } from './user';

const main = `
const { app, BrowserWindow } = require('electron');
app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false });
  await window.loadFile(process.env.HOME + '/page.html');
  const readsFiles = await window.webContents.executeJavaScript('fetch("page.html").then(() => true, () => false)');
  console.log(JSON.stringify({ readsFiles, inspected: Boolean(require('node:inspector').url()) }));
  app.exit();
});`;

/** Puts the runtime as it was before packaging beside the fused one, to show that each probe can tell them apart. */
export function addUnfusedRuntime(folder: string) {
  copyFileSync(installedRuntime()!, join(folder, 'unfused'));
}

export async function replaceApp(user: User, folder: string, place: 'app' | 'app.asar') {
  user.write('page.html', '<!doctype html><title>Probe</title>');
  user.write('probe/package.json', JSON.stringify({ name: 'probe', main: 'main.js' }));
  const source = dirname(user.write('probe/main.js', main));
  for (const name of ['app', 'app.asar']) rmSync(join(folder, 'resources', name), { recursive: true, force: true });
  if (place === 'app') cpSync(source, join(folder, 'resources', place), { recursive: true });
  else await createPackage(source, join(folder, 'resources', place));
}

/** Resolves to the probe's report, or to undefined if the runtime ended without running it. */
export async function probe(user: User, ...command: string[]) {
  const { stdout } = await user.run(command, desktop);
  return stdout.trim() === '' ? undefined : JSON.parse(stdout);
}
