// npm run fit -- LEVEL FOLDER… [--rounds N] [--trials N] [--width N] [--seed N] [--from LEVEL]
// Fits the weights of one level's search again.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { buildKernel, compileKernel } from './kernel.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { fail, npm, projectFolder } from './setup/run.mjs';

const WEIGHTS = join(projectFolder, 'src-shared/crozzle/creator/weights.json');
const BUILT = join(projectFolder, '.cache', 'fit');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    trials: { type: 'string', default: '600' },
    width: { type: 'string' },
    seed: { type: 'string', default: '1' },
    from: { type: 'string' },
  },
});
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
const width = values.width === undefined ? undefined : Number(values.width);
if (width !== undefined && !(Number.isInteger(width) && width > 0)) {
  fail(`--width takes a whole number above 0, not "${values.width}".`);
}

ensurePackages();
await buildKernel();
const { build } = await import('vite');
await build({ configFile: false, logLevel: 'warn', build: { ssr: 'scripts/fit/fit.ts', outDir: BUILT } });
const { fit, needsTracing } = await import(pathToFileURL(join(BUILT, 'fit.js')).href);

const rounds = fit({
  level,
  weights,
  folders: folders.map((folder) => resolve(process.env.INIT_CWD ?? '.', folder)),
  rounds: Number(values.rounds),
  trials: Number(values.trials),
  width,
  seed: Number(values.seed),
  binary: needsTracing(level, Number(values.rounds)) ? await compileKernel({ tracing: true }) : undefined,
});
for (const round of rounds) {
  writeFileSync(WEIGHTS, JSON.stringify({ ...fitted, [level]: round.weights }));
  console.log(`Fitted ${level} on ${round.lists} lists.`);
}
npm(['exec', 'prettier', '--', '--write', WEIGHTS]);
