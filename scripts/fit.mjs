// npm run fit -- LEVEL FOLDER… [--rounds N] [--trials N] [--width N] [--seed N] [--from LEVEL] [--tilted]
// Fits the weights of one level's search again.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildKernel, compileKernel } from './kernel.mjs';
import { numberOf, readArguments, typedPath, wholeFrom } from './setup/flags.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { fail, npm, projectFolder } from './setup/run.mjs';
import { wordListsIn } from './setup/word-lists.mjs';

const WEIGHTS = join(projectFolder, 'src-shared/crozzle/creator/weights.json');
const BUILT = join(projectFolder, '.cache', 'fit');

const VALUE = /** @type {const} */ ({ type: 'string' });
const {
  values: { tilted = false, ...values },
  positionals,
} = readArguments(
  { rounds: VALUE, trials: VALUE, width: VALUE, seed: VALUE, from: VALUE, tilted: { type: 'boolean' } },
  true,
);
const settings = {
  rounds: numberOf(values, 'rounds', wholeFrom(0)) ?? 3,
  trials: numberOf(values, 'trials', wholeFrom(0)) ?? 600,
  width: numberOf(values, 'width', wholeFrom(1)),
  seed: numberOf(values, 'seed', wholeFrom(0)) ?? 1,
};
const [level = '', ...folders] = positionals;
/** @type {Record<string, number[]>} */
const fitted = JSON.parse(readFileSync(WEIGHTS, 'utf8'));
const weights = fitted[values.from ?? level];
if (!weights || folders.length === 0) {
  fail(
    `Name a level and folders of word lists. To start from another level's weights, add --from and one of ${Object.keys(fitted).join(', ')}.`,
  );
}
if (level in fitted && fitted[level]?.length !== weights.length) {
  fail(`${level} cannot start from the weights of ${values.from}, which are for another search.`);
}
const listFiles = folders.map((folder) => wordListsIn(typedPath(folder)));

ensurePackages();
await buildKernel();
const { build } = await import('vite');
await build({ configFile: false, logLevel: 'warn', build: { ssr: 'scripts/fit/fit.ts', outDir: BUILT } });
const { fit, needsTracing } = await import(pathToFileURL(join(BUILT, 'fit.js')).href);

const rounds = fit({
  level,
  weights,
  listFiles,
  isTilted: tilted,
  ...settings,
  binary: needsTracing(level, settings.rounds) ? await compileKernel({ tracing: true }) : undefined,
});
for (const round of rounds) {
  writeFileSync(WEIGHTS, JSON.stringify({ ...fitted, [level]: round.weights }));
  console.log(`Fitted ${level} on ${round.lists} lists.`);
}
npm(['exec', 'prettier', '--', '--write', WEIGHTS]);
