import { summarizeScores, summarizeShares, withKnownBest } from '../creator/summary.mjs';

/** The names of the lists that have a known best in every saved run. */
export function commonLists(runs) {
  const [first, ...rest] = runs.map(({ results }) => withKnownBest(results).map(({ name }) => name));
  return first.filter((name) => rest.every((names) => names.includes(name)));
}

/** A line for each number of threads that ours had, and one for the other program. Each run gives them a point. */
export function seriesOf(runs, lists, otherName) {
  const pointsOf = (side, nameOf) =>
    runs
      .filter(({ results }) => results[0][side].length > 0)
      .map(({ settings, results }) => {
        const common = results.filter(({ name }) => lists.includes(name));
        return {
          name: nameOf(settings),
          seconds: summarizeScores(common, side).seconds,
          share: summarizeShares(common, side).mean,
        };
      });
  const points = [
    ...pointsOf('ours', ({ threads }) => `Parlour, ${threads} ${threads === 1 ? 'thread' : 'threads'}`),
    ...pointsOf('other', () => otherName),
  ];
  return [...new Set(points.map(({ name }) => name))].map((name) => ({
    name,
    points: points.filter((point) => point.name === name).toSorted((a, b) => a.seconds - b.seconds),
  }));
}
