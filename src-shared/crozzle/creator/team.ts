// What the threads of one run share, and how much memory they may take. The host needs this without the kernel.
import type { Puzzle } from '../puzzle';
import { memoryForRun, viewShared, type SharedMemory } from './beam/shared-memory';
import { choose } from './choose';
import { mostWidthFor, type SweepTeam } from './sweep/schedule';
import type { Task } from './types';

export type Team = ({ readonly search: 'beam' } & SharedMemory) | ({ readonly search: 'sweep' } & SweepTeam);

/** `steps` is roughly how many all the threads will make. Annealers share nothing, and so have no team. */
export function createTeam(task: Task, steps: number, threads = 1, search = choose(task)): Team | undefined {
  switch (search) {
    case 'sweep':
      return { search, mostWidth: mostWidthFor(task.puzzle, steps, threads), threads };
    case 'beam':
      return { search, ...memoryForRun(task.puzzle, steps) };
    case 'anneal':
      return undefined;
  }
}

/** A thread has died, perhaps holding states that the others wait for. They go on alone from their best grids. */
export function disband(team: Team, puzzle: Puzzle): void {
  if (team.search === 'beam') viewShared(puzzle, team).signals.declareOver();
}
