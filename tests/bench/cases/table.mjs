// Runs groups of cases, and sets each beside what it should reach: a baseline build, our other searches, and its own mark.
import { dirname } from 'node:path';
import { fail } from '../../../scripts/setup/run.mjs';
import { commandOf } from '../creator/baseline.mjs';
import { SHARE_CAP } from '../creator/summary.mjs';
import { listsIn, wordsOf } from '../support/lists.mjs';
import { printTable, printVerdict, required } from '../support/report.mjs';
import { inTurn, mean, sum } from '../support/statistics.mjs';
import { generatedCases } from './generated.mjs';
import { knownCases } from './known.mjs';
import { alone, throughCommand, throughWindow } from './runs.mjs';
import { source } from './source.mjs';

export async function printCases({ folder, cases, baseline, forced, rounds, ...settings }) {
  const lists = listsIn(folder);
  const generated = generatedCases([...new Set(lists.flatMap(wordsOf))], settings.seed, settings.seconds);
  const groups = { ...generated, ...knownCases(dirname(dirname(lists[0].path)), settings.seed) };
  const names = cases.includes('all') ? Object.keys(groups) : cases;
  if (names.some((name) => !Object.hasOwn(groups, name)))
    fail(`--cases takes all, or any of ${Object.keys(groups).join(', ')}.`);
  const baselineCommand = baseline && commandOf(baseline);
  const settingsOf = (one) =>
    Array.from({ length: rounds }, (_, round) => ({
      ...settings,
      seconds: one.seconds ?? settings.seconds,
      seed: settings.seed + round,
    }));

  /** A case may be a row, and another row's mark. */
  const measured = new Map();

  async function measure(one, withBaseline) {
    const run = one.through === 'window' ? throughWindow : throughCommand;
    // Only a level's lists are sure to be known to an earlier build.
    const builds =
      withBaseline && run === throughCommand && one.task.puzzle.rules.name ? [undefined, baselineCommand] : [undefined];
    const turns = [];
    for (const each of settingsOf(one))
      turns.push(await inTurn(builds, measured.size + turns.length, (build) => run(one, each, build)));
    const [score, ofBaseline] = builds.map((_, build) => mean(turns.map((runs) => runs[build].score)));
    const isSettled = turns.some(([{ stopped }]) => stopped === 'settled');
    measured.set(one, { score, ofBaseline, isSettled, seconds: mean(turns.map(([{ seconds }]) => seconds)) });
    return measured.get(one);
  }

  async function markOf(one, { isSettled }) {
    const { against } = one;
    if (typeof against === 'object') return (measured.get(against) ?? (await measure(against, false))).score;
    if (typeof against !== 'string') return against;
    return isSettled ? mean(settingsOf(one).map((each) => alone(one, { ...each, thread: 1 }))) : undefined;
  }

  /** The chosen search over the best of the others, each alone on one thread. */
  function overOthers(one, searches) {
    if (!forced || searches.length === 1 || one.stopAt || one.through) return undefined;
    const [chosen, ...others] = searches.map((search) =>
      mean(settingsOf(one).map((each) => alone(one, { ...each, search }))),
    );
    return chosen / Math.max(...others);
  }

  for (const name of names) {
    const results = [];
    for (const one of groups[name]()) {
      const result = await measure(one, Boolean(baseline));
      const searches = source.searchesServing(one.task);
      const mark = await markOf(one, result);
      results.push({
        ...one,
        ...result,
        search: searches[0],
        ratios: [result.score / result.ofBaseline, overOthers(one, searches), Math.min(SHARE_CAP, result.score / mark)],
      });
    }
    printGroup(name, results);
  }
  printVerdict();
}

function printGroup(name, results) {
  const shown = (ratio, digits = 3) => (Number.isFinite(ratio) ? ratio.toFixed(digits) : '');
  const columnsOf = ([ofBaseline, ofOthers, ofMark], { least = 0, digits } = {}) => ({
    'Over the baseline': shown(ofBaseline, digits),
    'Over our others': shown(ofOthers, digits),
    'Over its mark': required(!(ofMark < least), shown(ofMark, digits)),
  });
  const means = [0, 1, 2].map((at) => mean(results.map(({ ratios }) => ratios[at]).filter(Number.isFinite)));
  printTable([
    ...results.map((one) => ({
      [name]: one.name,
      Search: one.search,
      Score: one.score.toFixed(0),
      Seconds: `${one.seconds.toFixed(1)}${one.isSettled ? ', settled' : ''}`,
      ...columnsOf(one.ratios, one),
    })),
    {
      [name]: 'Total, and mean ratios',
      Search: '',
      Score: sum(results.map(({ score }) => score)).toFixed(0),
      Seconds: '',
      ...columnsOf(means, { digits: 4 }),
    },
  ]);
}
