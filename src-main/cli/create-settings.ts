import { randomInt } from 'node:crypto';
import { Option } from 'commander';
import { DEFAULT_SECONDS, MAX_SECONDS, MAX_SEED } from '../workers/creation-types';
import { RULES, SEED, UsageError } from './command';
import { flagValue, outputPath, positiveNumber, wholeNumber } from './values';

/** Each thread has a heap of its own, so a slip of the finger could exhaust the memory. */
const MAX_THREADS = 256;

export const CREATE_OPTIONS = [
  RULES,
  new Option(
    '--seconds <N>',
    `time from start to finish (default: ${DEFAULT_SECONDS}, or no limit with --steps)`,
  ).argParser(positiveNumber(MAX_SECONDS)),
  new Option('--threads <N>', 'threads to search on (default: one for each core)').argParser(
    wholeNumber(1, MAX_THREADS),
  ),
  SEED,
  new Option('--target <SCORE>', 'stop as soon as a grid scores this much').argParser(wholeNumber(0)),
  new Option(
    '--steps <N>',
    'search for N steps on each thread instead of by the clock; with --threads 1 and a --seed, every run gives the same grid',
  ).argParser(wholeNumber(1)),
  new Option('--from <CROZZLE>', 'improve this crozzle, never ending on a lower score').argParser(flagValue),
  new Option('--keep', 'with --from, leave all of its words in place'),
  new Option(
    '--out <FILE>',
    'also save the crozzle to FILE, in the format that was opened or as NAME.crozzle',
  ).argParser(outputPath),
  new Option('--json', 'print one JSON object instead of the grid'),
];

export interface CreateSettings {
  readonly paths: readonly string[];
  readonly rules?: string;
  /** The crozzle to improve. */
  readonly from?: string;
  /** Whether its words must stay in place. */
  readonly keep: boolean;
  readonly out?: string;
  readonly json: boolean;
  /** From the start of the process. Undefined where steps alone end the search. */
  readonly seconds?: number;
  readonly steps?: number;
  readonly threads?: number;
  readonly seed: number;
  readonly target?: number;
}

/** The flags that were given. */
export type CreateFlags = Partial<Omit<CreateSettings, 'paths'>>;

export function createSettings(paths: readonly string[], flags: CreateFlags): CreateSettings {
  if (flags.keep && flags.from === undefined) throw new UsageError('--keep needs --from CROZZLE.');
  const seconds = flags.seconds ?? (flags.steps ? undefined : DEFAULT_SECONDS);
  return { keep: false, json: false, seed: randomInt(MAX_SEED + 1), ...flags, paths, seconds };
}
