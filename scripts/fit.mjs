// npm run fit -- RULES FOLDER… [--rounds N] [--trials N] [--lessons N] [--width N] [--seed N]
//   [--from RULES|zero] [--tilted | --large]
// Fits the weights for one set of rules again.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildKernel, compileKernel } from './kernel.mjs';
import { numberOf, readArguments, typedPath, wholeFrom } from './setup/flags.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { fail, projectFolder } from './setup/run.mjs';
import { wordListsIn } from './setup/word-lists.mjs';

const CREATOR = join(projectFolder, 'src-shared', 'crozzle', 'creator');
const BUILT = join(projectFolder, '.cache', 'fit');

const VALUE = /** @type {const} */ ({ type: 'string' });
const SWITCH = /** @type {const} */ ({ type: 'boolean' });
const {
  values: { tilted = false, large = false, ...values },
  positionals,
} = readArguments(
  {
    rounds: VALUE,
    trials: VALUE,
    lessons: VALUE,
    width: VALUE,
    seed: VALUE,
    from: VALUE,
    tilted: SWITCH,
    large: SWITCH,
  },
  true,
);
const settings = {
  rounds: numberOf(values, 'rounds', wholeFrom(0)) ?? 3,
  trials: numberOf(values, 'trials', wholeFrom(0)) ?? 600,
  lessons: numberOf(values, 'lessons', wholeFrom(0)) ?? 600,
  width: numberOf(values, 'width', wholeFrom(1)),
  seed: numberOf(values, 'seed', wholeFrom(0)) ?? 1,
};
if (tilted && large) fail('Give --tilted or --large, not both.');
const [level = '', ...folders] = positionals;
const isFromZero = values.from === 'zero';
const from = isFromZero ? level : (values.from ?? level);
if (folders.length === 0) fail('Name the rules, and folders of word lists.');
const listFiles = folders.map((folder) => wordListsIn(typedPath(folder)));

ensurePackages();
await buildKernel();
const { build } = await import('vite');
const { format, resolveConfig } = await import('prettier');
await build({ configFile: false, logLevel: 'warn', build: { ssr: 'scripts/fit/fit.ts', outDir: BUILT } });
const { fit, FITTED_RULES, searchOf } = await import(pathToFileURL(join(BUILT, 'fit.js')).href);

for (const name of [level, from]) {
  if (!Object.hasOwn(FITTED_RULES, name))
    fail(`${name} has no weights. Those that do are ${Object.keys(FITTED_RULES).join(', ')}.`);
}
const [rules, fromRules] = [FITTED_RULES[level], FITTED_RULES[from]];
if (searchOf(fromRules) !== searchOf(rules))
  fail(`${level} cannot start from the weights of ${from}, which are for another search.`);
if (large && searchOf(rules) !== 'beam') fail(`${level} has no weights for large grids.`);

const needsTracing = searchOf(rules) === 'beam' && settings.rounds + settings.lessons > 0;
const binary = needsTracing ? await compileKernel({ tracing: true }) : undefined;
for (const { lists, file, contents } of fit({
  rules,
  from: fromRules,
  isFromZero,
  listFiles,
  isTilted: tilted,
  isLarge: large,
  ...settings,
  binary,
})) {
  const path = join(CREATOR, file);
  writeFileSync(path, await format(JSON.stringify(contents), { ...(await resolveConfig(path)), filepath: path }));
  console.log(`Fitted ${file} on ${lists} lists.`);
}
