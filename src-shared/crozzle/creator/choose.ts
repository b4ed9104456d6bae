// Which search a task gets. The host asks before it starts any thread, so nothing here may import the kernel.
import { serves as annealerServes } from './anneal/serves';
import { serves as beamServes } from './beam/serves';
import { withoutIdleLimits } from './limits';
import { serves as sweepServes } from './sweep/serves';
import type { Task } from './types';

/** From the strongest to the most general. */
const SEARCHES = [
  { name: 'sweep', serves: sweepServes, takesStart: false, takesAnyLetter: false },
  { name: 'beam', serves: beamServes, takesStart: false, takesAnyLetter: false },
  { name: 'anneal', serves: annealerServes, takesStart: true, takesAnyLetter: true },
] as const;

export type SearchName = (typeof SEARCHES)[number]['name'];

export function choose(task: Task): SearchName {
  const [strongest] = searchesServing(task);
  if (!strongest) throw new Error('No search serves these rules.');
  return strongest;
}

export function searchesServing({ puzzle, start = [], locked = [] }: Task): SearchName[] {
  const hasStart = locked.length > 0 || start.some((row) => row.trim() !== '');
  const hasOtherLetters = puzzle.words.some((word) => /[^A-Z]/.test(word));
  const binding = withoutIdleLimits(puzzle);
  const able = SEARCHES.filter(
    ({ serves, takesStart, takesAnyLetter }) =>
      (takesStart || !hasStart) && (takesAnyLetter || !hasOtherLetters) && serves(binding),
  );
  return able.map(({ name }) => name);
}
