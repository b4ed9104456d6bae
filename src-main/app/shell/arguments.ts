import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PROGRAM_NAMES, type ProgramName } from '../../../src-shared/forms';

/** What one start of the app asks for. */
export interface Start {
  readonly forms: readonly ProgramName[];
  /** For Crozzle, which is then among the forms. */
  readonly files: readonly string[];
}

/** Other switches are left to Chromium, which takes values only after `=`. */
export function readArguments(args: readonly string[], workingDirectory: string): Start {
  const { values, positionals } = parseArgs({ args: [...args], strict: false, allowPositionals: true });
  const files = positionals.map((path) => resolve(workingDirectory, path));
  const forms = PROGRAM_NAMES.filter((form) => form in values || (form === 'crozzle' && files.length > 0));
  return { forms: forms.length > 0 ? forms : ['launcher'], files };
}

/** Run from a checkout, the first argument that is no switch is the app's own folder. */
export function ownArguments(argv: readonly string[], isPackaged: boolean): string[] {
  const args = argv.slice(1);
  const appFolder = isPackaged ? -1 : args.findIndex((argument) => !argument.startsWith('-'));
  return args.filter((_, index) => index !== appFolder);
}
