import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** The files among the app's arguments. Switches are left to Chromium, which takes values only after `=`. */
export function filesIn(args: readonly string[], workingDirectory: string): string[] {
  const { positionals } = parseArgs({ args: [...args], strict: false, allowPositionals: true });
  return positionals.map((path) => resolve(workingDirectory, path));
}

/** Run from a checkout, the first argument that is no switch is the app's own folder. */
export function ownArguments(argv: readonly string[], isPackaged: boolean): string[] {
  const args = argv.slice(1);
  const appFolder = isPackaged ? -1 : args.findIndex((argument) => !argument.startsWith('-'));
  return args.filter((_, index) => index !== appFolder);
}
