// The statistics of results. A result is { name, level, best, ours, other }, with one run a round for each program.
import { mean, standardError, sum } from '../support/statistics.mjs';

/** One weak winner must not make up for many lost contests. */
export const SHARE_CAP = 1.03;

export const withKnownBest = (results) => results.filter(({ best }) => best > 0);

const scores = (result, side) => result[side].map(({ score }) => score);
const shares = (result, side) => scores(result, side).map((score) => Math.min(score / result.best, SHARE_CAP));

/** Of the mean over lists, had only the seeds been others. */
function seedError(samplesOfEachList) {
  return Math.hypot(...samplesOfEachList.map(standardError)) / samplesOfEachList.length;
}

/** For 'ours' or 'other'. Totals and counts are those of an average round. */
export function summarizeScores(results, side) {
  const samples = results.map((result) => scores(result, side));
  return {
    total: sum(samples.map(mean)),
    totalSeedError: seedError(samples) * results.length,
    seconds: mean(results.flatMap((result) => result[side].map(({ seconds }) => seconds))),
  };
}

/** Over the lists that have a known best, or null without any. The lowest is that of any one run. */
export function summarizeShares(results, side) {
  const known = withKnownBest(results);
  if (known.length === 0) return null;
  const samples = known.map((result) => shares(result, side));
  const lowest = Math.min(...samples.flat());
  return {
    lists: known.length,
    mean: mean(samples.map(mean)),
    listError: standardError(samples.map(mean)),
    seedError: seedError(samples),
    lowest,
    lowestName: known[samples.findIndex((sample) => sample.includes(lowest))].name,
    matched: sum(samples.map((sample) => mean(sample.map((share) => Number(share >= 1))))),
  };
}

/** Our total of a figure over the other's. Its error is taken list by list, so that how hard a list is cancels out. */
function ratioOfTotals(results, figure) {
  const meansOf = (side) => results.map((result) => mean(result[side].map((run) => run[figure])));
  const [ours, other] = [meansOf('ours'), meansOf('other')];
  const ratio = sum(ours) / sum(other);
  return { ratio, error: standardError(ours.map((own, list) => own - ratio * other[list])) / mean(other) };
}

/** Pairs of a level and its results, in the order in which the levels first come. */
export function byLevel(results) {
  const levels = [...new Set(results.map(({ level }) => level))];
  return levels.map((level) => [level, results.filter((result) => result.level === level)]);
}

/** Ours against the other. */
export function compare(results) {
  const gains = withKnownBest(results).map((result) => mean(shares(result, 'ours')) - mean(shares(result, 'other')));
  return {
    score: ratioOfTotals(results, 'score'),
    time: ratioOfTotals(results, 'seconds'),
    cpuTime: ratioOfTotals(results, 'cpuSeconds'),
    shareGain: mean(gains),
    shareGainError: standardError(gains),
  };
}
