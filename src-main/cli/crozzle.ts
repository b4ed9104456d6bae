#!/usr/bin/env node
import { version } from '../../package.json';
import { FileError } from '../files/file-error';
import { checkCommand } from './check';
import { EXIT, UsageError, type Command } from './command';
import { createCommand } from './create';
import { OVERVIEW } from './help';
import { print, warn } from './output';
import { rankCommand } from './rank';

const COMMANDS = new Map<string, Command>([
  ['check', checkCommand],
  ['create', createCommand],
  ['rank', rankCommand],
]);

async function run(args: readonly string[]): Promise<number> {
  const [name, ...rest] = args;
  const command = COMMANDS.get(name ?? '');
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;

  if (name === 'help') return answer(COMMANDS.get(rest[0] ?? '')?.help ?? OVERVIEW);
  if (flags.includes('--help') || flags.includes('-h')) return answer(command?.help ?? OVERVIEW);
  if (flags.includes('--version')) return answer(`${version}\n`);
  if (command) return command.run(rest);
  const names = 'check, create or rank';
  throw new UsageError(
    name === undefined ? `Name a command: ${names}.` : `"${name}" is not a command. Start with ${names}.`,
  );
}

async function answer(text: string): Promise<number> {
  await print(text);
  return EXIT.success;
}

function explain(error: unknown, commandName = ''): number {
  if (error instanceof UsageError) {
    warn(error.message);
    warn(`See "crozzle ${COMMANDS.has(commandName) ? `${commandName} ` : ''}--help" for usage.`);
  } else if (error instanceof FileError) warn(error.message);
  else console.error('crozzle: Unexpected failure.', error);
  return EXIT.couldNotRun;
}

async function main(args: readonly string[]): Promise<void> {
  // Not process.exit(), which would cut off output that a pipe has yet to take.
  process.exitCode = await run(args).catch((error: unknown) => explain(error, args[0]));
}

void main(process.argv.slice(2));
