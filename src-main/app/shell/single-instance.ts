import { app } from 'electron';
import { accessSync, constants, lstatSync } from 'node:fs';
import { dataFile } from './locations';

/** Chromium's own mark in the data folder. */
const LOCK_FILE = process.platform === 'win32' ? 'lockfile' : 'SingletonLock';

/** The lock is also refused where it cannot be made. In a read-only folder, an old one cannot be cleared. */
function isLockHeld(): boolean {
  try {
    accessSync(app.getPath('userData'), constants.W_OK);
    lstatSync(dataFile(LOCK_FILE));
    return true;
  } catch {
    return false;
  }
}

/** Says whether a running app took the arguments, so that this start has nothing left to do. */
export function handOver(args: readonly string[]): boolean {
  // Chromium reorders argv, and an array or non-Latin text in this data can crash the app that receives it.
  return !app.requestSingleInstanceLock({ args: encodeURIComponent(JSON.stringify(args)) }) && isLockHeld();
}

function argumentsIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null || !('args' in data) || typeof data.args !== 'string') return [];
  const args: unknown = JSON.parse(decodeURIComponent(data.args));
  return Array.isArray(args) ? args.map(String) : [];
}

export function onHandOver(listener: (args: string[], workingDirectory: string) => void): void {
  app.on('second-instance', (_event, _argv, workingDirectory, data) => listener(argumentsIn(data), workingDirectory));
}
