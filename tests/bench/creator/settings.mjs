import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { numberOf, POSITIVE, typedPath, wholeFrom } from '../../../scripts/setup/flags.mjs';
import { fail } from '../../../scripts/setup/run.mjs';
import { prepare } from '../support/setup.mjs';

const USUAL = { seconds: 10, every: 1 };
/** Thirteen of the magazine's lists, in about half a minute. */
const QUICK = { seconds: 2, every: 4 };
const CASES = { seconds: 4, every: 1 };

const VALUE_FLAGS = [
  'seconds',
  'threads',
  'steps',
  'seed',
  'every',
  'save',
  'generate',
  'levels',
  'baseline',
  'against',
  'time-ratio',
  'cases',
];
const FLAGS = {
  quick: { type: 'boolean' },
  forced: { type: 'boolean' },
  ...Object.fromEntries(VALUE_FLAGS.map((flag) => [flag, { type: 'string' }])),
};

function assertConsistent({ against, baseline, generate, levels, timeRatio, save }, flags) {
  if (against && baseline) fail('Give --against or --baseline, not both.');
  if (flags.cases && (against || generate || save || flags.steps))
    fail('--cases goes only with --baseline, --forced and the time.');
  if (flags.forced && !flags.cases) fail('--forced needs --cases.');
  if (levels && !generate) fail('--levels needs --generate.');
  if (against && !against.includes('{}')) fail("--against needs {} for the word list, as in './beam {} 2000'.");
  if (timeRatio && !against) fail('--time-ratio needs --against.');
  if (timeRatio && (flags.seconds || flags.steps)) fail('--time-ratio takes the place of --seconds and --steps.');
  if (save && !existsSync(dirname(save))) fail(`Cannot save ${save}: there is no such folder.`);
}

/** Reads the flags, then installs and builds. */
export function prepareSettings() {
  const flags = prepare(1, FLAGS, { takesFolder: true });
  const preset = flags.quick ? QUICK : flags.cases ? CASES : USUAL;
  const steps = numberOf(flags, 'steps', wholeFrom(1));
  const timeRatio = numberOf(flags, 'time-ratio', POSITIVE);
  const settings = {
    folder: flags.folder,
    save: flags.save && typedPath(flags.save),
    seconds: numberOf(flags, 'seconds', POSITIVE) ?? (steps || timeRatio ? undefined : preset.seconds),
    steps,
    timeRatio,
    threads: numberOf(flags, 'threads', wholeFrom(1)) ?? availableParallelism(),
    seed: numberOf(flags, 'seed', wholeFrom(0)) ?? 1,
    rounds: flags.rounds,
    every: numberOf(flags, 'every', wholeFrom(1)) ?? preset.every,
    generate: numberOf(flags, 'generate', wholeFrom(1)),
    levels: flags.levels?.toUpperCase().split(','),
    cases: flags.cases?.split(','),
    forced: flags.forced,
    baseline: flags.baseline,
    against: flags.against,
  };
  assertConsistent(settings, flags);
  return settings;
}
