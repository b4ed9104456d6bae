// npm run bench:plot -- OUT.svg RESULTS.json… [--other NAME]: mean share against time, from `npm run bench -- --save`.
import { readFileSync, writeFileSync } from 'node:fs';
import { readArguments, typedPath } from '../../scripts/setup/flags.mjs';
import { fail } from '../../scripts/setup/run.mjs';
import { commonLists, seriesOf } from './plot/series.mjs';
import { drawPlot } from './plot/svg.mjs';
import { printTable } from './support/report.mjs';

function readRun(file) {
  try {
    const run = JSON.parse(readFileSync(typedPath(file), 'utf8'));
    return run.settings && Array.isArray(run.results) ? run : fail(`${file} was not saved by npm run bench.`);
  } catch (error) {
    return fail(`Cannot read ${file}: ${error.message}`);
  }
}

const { values, positionals } = readArguments({ other: { type: 'string', default: 'The other program' } }, true);
const [out, ...files] = positionals;
if (files.length === 0 || !out.endsWith('.svg'))
  fail('Usage: npm run bench:plot -- OUT.svg RESULTS.json… [--other NAME]');

const runs = files.map(readRun);
const lists = commonLists(runs);
if (lists.length === 0) fail('The results have no list with a known best in common.');
const series = seriesOf(runs, lists, values.other);

const title = `Share of the winning score, on ${lists.length} ${lists.length === 1 ? 'list' : 'lists'}`;
writeFileSync(typedPath(out), drawPlot(title, series));
const points = series.flatMap((one) => one.points);
printTable(
  points.map(({ name, seconds, share }) => ({
    Series: name,
    Seconds: seconds.toFixed(2),
    'Mean share': share.toFixed(4),
  })),
);
