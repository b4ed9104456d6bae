// What the threads of one run share, and how much memory they may take. The host needs this without the kernel.
import { memoryForRun, viewShared, type SharedMemory } from './beam/shared-memory';
import { choose, partFor } from './choose';
import type { Part } from './part';
import { mostWidthFor, type SweepTeam } from './sweep/schedule';
import type { Task } from './types';

export type Team = { readonly part: Part } & (
  ({ readonly search: 'beam' } & SharedMemory) | ({ readonly search: 'sweep' } & SweepTeam)
);

/** `steps` is roughly how many all the threads will make. Annealers share nothing, and so have no team. */
export function createTeam(task: Task, steps: number, threads = 1, search = choose(task)): Team | undefined {
  const part = search !== 'anneal' && partFor(search, task);
  if (!part) return undefined;
  return search === 'beam'
    ? { search, part, ...memoryForRun(part.puzzle, steps) }
    : { search, part, mostWidth: mostWidthFor(part.puzzle, steps, threads), threads };
}

/** A thread has died, perhaps holding states that the others wait for. They go on alone from their best grids. */
export function disband(team: Team): void {
  if (team.search === 'beam') viewShared(team.part.puzzle, team).signals.declareOver();
}
