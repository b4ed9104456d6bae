import type { Creation } from './creation-types';

/** Says why a run has no grid to show, and what may help. */
export function explainNoCrozzle({ stopped, failures }: Pick<Creation, 'stopped' | 'failures'>): string {
  if (failures.length > 0) return ['No crozzle was found, because the search failed.', ...failures].join(' ');
  switch (stopped) {
    case 'impossible':
      return 'No crozzle can be made: no two words of the list can cross within the grid. Add words that share a letter, or make the grid larger.';
    case 'interrupt':
      return 'The search was stopped before it had found a crozzle.';
    case 'steps':
      return 'No crozzle was found in the steps given. Allow more steps.';
    case 'time':
    case 'target':
      return 'No crozzle was found in the time given. Allow more time.';
  }
}
