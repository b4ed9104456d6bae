// What the commands share.
import { Option } from 'commander';
import { MAX_SEED } from '../workers/creation-types';
import { flagValue, wholeNumber } from './values';

export const EXIT = { success: 0, invalid: 1, couldNotRun: 2 } as const;

export const EXIT_HELP = `
Exit status:
  0  the crozzle is valid, one was created or made, or the entries were ranked
  1  a file or the crozzle is invalid, no crozzle can be made, or make left words out
  2  could not run: bad usage, or a file is missing, refused or cannot be written`;

export const FILES_HELP = `
Files, told by their content:
  2015      a word list (count, rows, columns, level, words) and a grid
  2016      a crozzle and a configuration
  2017/18   a crozzle, which names its configuration and its word list
  .crozzle  Parlour's own file, which holds everything
`;

export const RULES = new Option(
  '--rules <FILE>',
  "take the rules from a .crozzle file or any year's configuration",
).argParser(flagValue);

export const SEED = new Option('--seed <N>', 'where the random choices start (default: a new one each run)').argParser(
  wholeNumber(0, MAX_SEED),
);

export const STRICT = new Option('--strict', 'count every warning as an error, and refuse the MAGAZINE level');

/** The arguments make no sense together. The message says which and why. */
export class UsageError extends Error {}
