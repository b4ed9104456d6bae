// Which search a puzzle gets, and the memory that its threads share. The host needs this much without the kernel.
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { memoryForRun, viewCommons, type CommonMemory } from './beam/commons';
import { declareOver } from './beam/lock';
import { BEAM, MARGINS } from './beam/tuning';

export type Team = CommonMemory;

interface Task {
  readonly puzzle: Puzzle;
  readonly start?: Cells | undefined;
  readonly locked?: readonly PlacedWord[] | undefined;
}

/** The beam grows its crozzles from nothing, so anything with a start is the annealer's. */
function suitsBeam({ puzzle, start = [], locked = [] }: Task): boolean {
  const hasStart = locked.length > 0 || start.some((row) => row.trim() !== '');
  return !hasStart && puzzle.level in MARGINS && Math.max(puzzle.rows, puzzle.columns) <= BEAM.longestSide;
}

/** `steps` is roughly how many all the threads will make. Annealers work apart, and get no team. */
export function createTeam(task: Task, steps: number): Team | undefined {
  return suitsBeam(task) ? memoryForRun(task.puzzle, steps) : undefined;
}

/** A thread has died, perhaps holding states that the others wait for. They go on alone from their best grids. */
export function disband(team: Team, puzzle: Puzzle): void {
  declareOver(viewCommons(puzzle, team).signals);
}
