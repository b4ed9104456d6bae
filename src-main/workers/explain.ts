import type { Creation } from './creation-types';

/** For a run that failed after it had found a grid. */
export function explainFailure({ failures }: Pick<Creation, 'failures'>): string {
  return `The search failed before its end, so a much better crozzle may exist. ${firstOf(failures)}`;
}

/** Threads mostly die of one cause. */
function firstOf([first = '', ...others]: readonly string[]): string {
  return others.length > 0 ? `${first} So did ${others.length} more.` : first;
}

/** Says why a run has no grid to show, and what may help. */
export function explainNoCrozzle({
  stopped,
  impossibility,
  failures,
}: Pick<Creation, 'stopped' | 'impossibility' | 'failures'>): string {
  switch (stopped) {
    case 'failed':
      return `No crozzle was found, because the search failed. ${firstOf(failures)}`;
    case 'impossible':
      return impossibility ?? 'No crozzle can be made.';
    case 'interrupt':
      return 'The search was stopped before it had found a crozzle.';
    case 'steps':
      return 'No crozzle was found in the steps given. Allow more steps.';
    case 'time':
    case 'settled':
    case 'target':
      return 'No crozzle was found in the time given. Allow more time.';
  }
}
