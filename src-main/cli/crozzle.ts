#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { FileError } from '../files/file-error';
import { defineCheck } from './check';
import { EXIT, EXIT_HELP, UsageError } from './command';
import { defineCreate } from './create';
import { defineMake } from './make';
import { print, warn } from './output';
import { defineRank } from './rank';

/** The help or the version. It waits for `print`, which notices a failed write. */
let answer = '';

const program = new Command('crozzle')
  .description(
    'Checks, scores, creates and ranks crozzles: criss-crosses of words from a list. Makes puzzles of your own words.',
  )
  .version(version, '--version')
  .addHelpText('after', `\nAn input named - is read from standard input.\n${EXIT_HELP}`)
  .configureOutput({ writeOut: (text) => (answer += text), outputError: () => {} })
  .exitOverride();
for (const define of [defineCheck, defineCreate, defineMake, defineRank]) define(program);

async function run(): Promise<void> {
  try {
    // The installed command runs on Electron's runtime, where commander would expect an app's arguments.
    await program.parseAsync(process.argv, { from: 'node' });
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === EXIT.success)) throw error;
    await print(answer);
  }
}

function explain(error: unknown): void {
  // With no command at all, commander has shown the help on standard error.
  if (error instanceof CommanderError && error.code === 'commander.help') return;
  if (error instanceof CommanderError || error instanceof UsageError) {
    warn(error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace('\n(Did', ' (Did'));
    const command = program.commands.find((each) => each.name() === program.args[0]);
    warn(`See "crozzle ${command ? `${command.name()} ` : ''}--help" for usage.`);
  } else if (error instanceof FileError) warn(error.message);
  else console.error('crozzle: Unexpected failure.', error);
}

run().catch((error: unknown) => {
  explain(error);
  // Not process.exit(), which would cut off output that a pipe has yet to take.
  process.exitCode = EXIT.couldNotRun;
});
