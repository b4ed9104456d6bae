// The statistics of results. A result is { name, best, ours, other }, with one run a round for each program.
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

/** Ours against the other, list by list, so that how hard a list is cancels out. */
export function compare(results) {
  const [ours, other] = ['ours', 'other'].map((side) => summarizeScores(results, side));
  const scoreRatio = ours.total / other.total;
  const residuals = results.map((result) => mean(scores(result, 'ours')) - scoreRatio * mean(scores(result, 'other')));
  const gains = withKnownBest(results).map((result) => mean(shares(result, 'ours')) - mean(shares(result, 'other')));
  return {
    scoreRatio,
    scoreRatioError: standardError(residuals) / (other.total / results.length),
    timeRatio: ours.seconds / other.seconds,
    shareGain: mean(gains),
    shareGainError: standardError(gains),
  };
}
