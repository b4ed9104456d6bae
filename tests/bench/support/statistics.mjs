export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Of the mean of independent samples. NaN for fewer than two. */
export function standardError(values) {
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return Math.sqrt(variance / values.length);
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Measures the subjects one after another, and in odd turns from the last, so that none always goes first. */
export async function inTurn(subjects, turn, measure) {
  const order = [...subjects.keys()];
  const samples = [];
  for (const index of turn % 2 === 0 ? order : order.reverse()) samples[index] = await measure(subjects[index]);
  return samples;
}

/**
 * Measures every subject once in each round, so that a slow spell of the machine falls on all alike.
 * Resolves to each subject's samples, in the subjects' order.
 */
export async function interleaved(subjects, rounds, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject));
  }
  return samples;
}
