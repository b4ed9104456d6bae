import { app } from 'electron';
import { join, sep } from 'node:path';

/** A file of the build, which lies beside the main bundle's folder. */
export function builtFile(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
}

export function assetFile(...parts: string[]): string {
  return join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'assets', ...parts);
}

export function isAsset(path: string): boolean {
  return path.startsWith(assetFile() + sep);
}

export function dataFile(name: string): string {
  return join(app.getPath('userData'), name);
}

/** Electron's own `logs` path throws where the folder cannot be made, and a log must block nothing. */
export function logFile(name: string): string {
  const inLibrary = process.platform === 'darwin' && !app.commandLine.hasSwitch('user-data-dir');
  return inLibrary ? join(app.getPath('home'), 'Library', 'Logs', app.name, name) : join(dataFile('logs'), name);
}
