import { printTable } from '../support/report.mjs';
import { byLevel, compare, SHARE_CAP, summarizeScores, summarizeShares } from './summary.mjs';

/** Chance alone gives a difference of two standard errors about one time in twenty. */
const NOISE_ERRORS = 2;

const fixed = (value, digits) => (Number.isFinite(value) ? value.toFixed(digits) : '-');
const withError = (value, error, digits) =>
  fixed(value, digits) + (Number.isFinite(error) ? ` ± ${fixed(error, digits)}` : '');

export function printSettings({ seconds, steps, timeRatio, threads, seed, rounds, baseline, against }, listCount) {
  const named = { lists: listCount, seconds, steps, 'time ratio': timeRatio, threads, seed, rounds, baseline, against };
  const given = Object.entries(named).filter(([, value]) => value !== undefined);
  console.log(`${given.map(([name, value]) => `${name}: ${value}`).join(', ')}\n`);
}

export function printRun(label, best, ours, other) {
  const describe = ({ score, seconds }) =>
    `${String(score).padStart(6)} ${fixed(score / best, 3).padStart(6)} ${fixed(seconds, 2).padStart(7)} s`;
  console.log(
    `${label}  best ${String(best ?? '-').padStart(5)}   ours ${describe(ours)}${other ? `   other ${describe(other)}` : ''}`,
  );
}

function rowOf(results, side) {
  const { total, totalSeedError, seconds } = summarizeScores(results, side);
  const shares = summarizeShares(results, side);
  const peak = Math.max(...results.flatMap((result) => result[side].map(({ megabytes }) => megabytes)));
  return {
    Program: side,
    ...(shares && {
      [`Mean share (each ≤ ${SHARE_CAP})`]: withError(shares.mean, shares.listError, 4),
      Lowest: `${fixed(shares.lowest, 3)} (${shares.lowestName})`,
      'Matched or beaten': `${Number(shares.matched.toFixed(1))} of ${shares.lists}`,
    }),
    Total: withError(total, totalSeedError, 0),
    'Mean seconds': fixed(seconds, 2),
    'Peak MB': fixed(peak, 0),
  };
}

function printNoise(results) {
  const { totalSeedError } = summarizeScores(results, 'ours');
  const shares = summarizeShares(results, 'ours');
  console.log('± is one standard error: over the lists for a share or a ratio, over the seeds for a total.');
  if (Number.isNaN(totalSeedError)) return console.log('Give --rounds 2 or more to measure the noise of the seeds.');
  // Both of the runs that are compared have this error.
  const noise = (error, digits) => fixed(NOISE_ERRORS * Math.SQRT2 * error, digits);
  const inShare = shares ? `${noise(shares.seedError, 4)} in the mean share or ` : '';
  return console.log(
    `Between two such runs on these lists, less than ${inShare}${noise(totalSeedError, 0)} in the total is noise.`,
  );
}

function comparisonOf([level, results]) {
  const { score, time, cpuTime } = compare(results);
  return {
    Level: level,
    Lists: results.length,
    "Our total over the other's": withError(score.ratio, score.error, 4),
    'Wall time': withError(time.ratio, time.error, 2),
    'CPU time': withError(cpuTime.ratio, cpuTime.error, 3),
  };
}

function printComparison(results) {
  printTable(byLevel(results).map(comparisonOf));
  const { shareGain, shareGainError } = compare(results);
  if (Number.isNaN(shareGainError)) return;
  const noise = fixed(NOISE_ERRORS * shareGainError, 4);
  console.log(
    `Ours less the other: ${withError(shareGain, shareGainError, 4)} in mean share. Less than ${noise} either way is noise.`,
  );
}

export function printSummary(results, sides) {
  printTable(sides.map((side) => rowOf(results, side)));
  if (sides.includes('other')) printComparison(results);
  printNoise(results);
}
