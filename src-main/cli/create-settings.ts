import { randomInt } from 'node:crypto';
import { DEFAULT_SECONDS, MAX_SECONDS, MAX_SEED } from '../workers/creation-types';
import { parseArguments, positiveNumber, wholeNumber } from './arguments';
import { UsageError } from './command';

/** Each thread has a heap of its own, so a slip of the finger could exhaust the memory. */
const MAX_THREADS = 256;

const GRAMMAR = {
  operands: ['WORDLIST'],
  flags: {
    from: { type: 'string' },
    keep: { type: 'boolean' },
    seconds: { type: 'string' },
    threads: { type: 'string' },
    seed: { type: 'string' },
    target: { type: 'string' },
    steps: { type: 'string' },
    out: { type: 'string' },
    json: { type: 'boolean' },
  },
} as const;

export interface CreateSettings {
  readonly wordListFile: string;
  /** The crozzle to improve. */
  readonly from: string | undefined;
  /** Whether its words must stay in place. */
  readonly keep: boolean;
  readonly out: string | undefined;
  readonly json: boolean;
  /** From the start of the process. Undefined where steps alone end the search. */
  readonly seconds: number | undefined;
  readonly steps: number | undefined;
  readonly threads: number | undefined;
  readonly seed: number;
  readonly target: number | undefined;
}

export function parseCreateSettings(args: readonly string[]): CreateSettings {
  const { operands, flags } = parseArguments(args, GRAMMAR);
  if ('keep' in flags && flags.from === undefined) throw new UsageError('--keep needs --from CROZZLE.');
  const steps = wholeNumber('steps', flags.steps, 1);
  return {
    wordListFile: operands.WORDLIST,
    from: flags.from,
    keep: 'keep' in flags,
    out: flags.out,
    json: 'json' in flags,
    seconds: positiveNumber('seconds', flags.seconds, MAX_SECONDS) ?? (steps ? undefined : DEFAULT_SECONDS),
    steps,
    threads: wholeNumber('threads', flags.threads, 1, MAX_THREADS),
    seed: wholeNumber('seed', flags.seed, 0, MAX_SEED) ?? randomInt(MAX_SEED + 1),
    target: wholeNumber('target', flags.target, 0),
  };
}
