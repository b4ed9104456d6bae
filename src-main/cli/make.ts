// The flags of `make`. Its importer, search and writers are large, so they load only when it runs.
import { Option, type Command } from 'commander';
import { MAKING_SECONDS, MAX_SECONDS } from '../workers/creation-types';
import { SEED } from './command';
import { EXTENSIONS, puzzlePath } from './make-formats';
import { addOperand, flagValue, positiveNumber } from './values';
import { WORD_OPTIONS, type WordOptions } from './word-options';

export interface MakeFlags extends WordOptions {
  readonly seconds?: number;
  readonly seed?: number;
  readonly title?: string;
  readonly out?: string;
  readonly json?: boolean;
}

const OPTIONS = [
  new Option('--seconds <N>', `the most time to spend on the layout (default: ${MAKING_SECONDS})`).argParser(
    positiveNumber(MAX_SECONDS),
  ),
  SEED,
  new Option('--title <TEXT>', "the puzzle's title (default: the name of WORDS)").argParser(
    (text) => text && flagValue(text),
  ),
  new Option(
    '--out <FILE>',
    `also save the puzzle, in the format of its extension: ${EXTENSIONS.join(', ')}`,
  ).argParser(puzzlePath),
  new Option('--json', 'print one JSON object instead of the grid'),
  ...WORD_OPTIONS,
];

const EXIT_HELP = `
Exit status:
  0  every word is placed
  1  some words are left out; the grid is still given
  2  could not run: bad usage, or a file is missing, refused or cannot be written`;

export function defineMake(program: Command): void {
  const command = program
    .command('make')
    .description('Lays out all of your own words as a compact puzzle. Ctrl+C gives the best so far.')
    .argument('<WORDS>', 'words, with or without clues, as text, CSV, TSV or .xlsx', (text) => addOperand(text)[0])
    .addHelpText('after', EXIT_HELP)
    .action(async (path: string, flags: MakeFlags) => {
      const { runMake } = await import('./make-run');
      process.exitCode = await runMake(path, flags);
    });
  for (const option of OPTIONS) command.addOption(option);
}
