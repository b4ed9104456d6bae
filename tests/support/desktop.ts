// The real keyboard and screen, through X11. Only these reach native menus and GTK's file dialogs.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'vitest';
import { projectFolder } from '../../scripts/setup/run.mjs';

export const hasXdotool = process.platform === 'linux';

/** Menus and GTK give no sign of being ready for the next key. */
const settleMilliseconds = 300;

function activeTitle() {
  return spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim();
}

/** Polls, because `xdotool search --sync` can hang. */
export async function expectActiveWindow(title: RegExp) {
  await expect.poll(activeTitle).toMatch(title);
  await pause(settleMilliseconds);
}

export async function pressKeys(...keys: string[]) {
  for (const key of keys) {
    execFileSync('xdotool', ['key', '--clearmodifiers', key]);
    await pause(settleMilliseconds);
  }
}

export async function typeText(text: string) {
  execFileSync('xdotool', ['type', '--', text]);
  await pause(settleMilliseconds);
}

/** The dialog ignores Return from xdotool, so its button is pressed by access key. */
async function fillFileDialog(title: RegExp, selectName: string, path: string, confirm: string) {
  await expectActiveWindow(title);
  await pressKeys(selectName);
  await typeText(path);
  await pressKeys(confirm);
  await expect.poll(activeTitle).not.toMatch(title);
}

export function openInFileDialog(title: RegExp, path: string) {
  return fillFileDialog(title, 'ctrl+l', path, 'alt+o');
}

export function saveInFileDialog(title: RegExp, path: string) {
  return fillFileDialog(title, 'ctrl+a', path, 'alt+s');
}

/** Saves the whole screen, menus and dialogs included, as .cache/screenshots/NAME.png. */
export function screenshot(name: string) {
  if (!hasXdotool) return;
  const path = join(projectFolder, '.cache', 'screenshots', `${name}.png`);
  mkdirSync(dirname(path), { recursive: true });
  const pipeline = 'xwd -root -silent | xwdtopnm -quiet | pnmtopng -quiet';
  writeFileSync(path, execFileSync('sh', ['-c', pipeline], { maxBuffer: Infinity }));
}
