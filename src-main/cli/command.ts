// What the three commands share.
import { Argument, Option } from 'commander';
import { operand } from './values';

export const EXIT = { success: 0, invalid: 1, couldNotRun: 2 } as const;

export const EXIT_HELP = `
Exit status:
  0  the crozzle is valid, one was created, or the entries were ranked
  1  a file or the crozzle is invalid, or no crozzle can be made
  2  could not run: bad usage, or a file is missing, refused or cannot be written`;

export const WORD_LIST = new Argument(
  '<WORDLIST>',
  'a CSV file: word count, rows, columns, level, then the words',
).argParser(operand);

export const STRICT = new Option('--strict', 'count every warning as an error, and refuse the MAGAZINE level');

/** The arguments make no sense together. The message says which and why. */
export class UsageError extends Error {}
