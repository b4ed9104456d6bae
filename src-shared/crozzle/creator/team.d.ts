import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { type CommonMemory } from './beam/commons';
export type Team = CommonMemory;
interface Task {
  readonly puzzle: Puzzle;
  readonly start?: Cells | undefined;
  readonly locked?: readonly PlacedWord[] | undefined;
}
/** The beam grows its crozzles from nothing, so anything with a start is the annealer's. */
export declare function beamWeightsFor({ puzzle, start, locked }: Task): readonly number[] | undefined;
/** `steps` is roughly how many all the threads will make. Annealers work apart, and get no team. */
export declare function createTeam(task: Task, steps: number): Team | undefined;
/** A thread has died, perhaps holding states that the others wait for. They go on alone from their best grids. */
export declare function disband(team: Team, puzzle: Puzzle): void;
export {};
