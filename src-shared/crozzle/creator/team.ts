// Which search a puzzle gets, and the memory that its threads share. The host needs this much without the kernel.
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { memoryForRun, viewCommons, type CommonMemory } from './beam/commons';
import { declareOver } from './beam/lock';
import { suitsBeam } from './beam/tuning';
import { mostWidthFor, suitsSweep } from './sweep/tuning';

/** Sweeps share nothing, and each has its part of the memory. */
export interface SweepTeam {
  readonly mostWidth: number;
  readonly threads: number;
}

export type Team = CommonMemory | SweepTeam;

interface Task {
  readonly puzzle: Puzzle;
  readonly start?: Cells | undefined;
  readonly locked?: readonly PlacedWord[] | undefined;
}

/** `steps` is roughly how many all the threads will make. Annealers get no team, and only they can use a start. */
export function createTeam({ puzzle, start = [], locked = [] }: Task, steps: number, threads = 1): Team | undefined {
  if (locked.length > 0 || start.some((row) => row.trim() !== '')) return undefined;
  if (suitsSweep(puzzle)) return { mostWidth: mostWidthFor(puzzle, steps, threads), threads };
  return suitsBeam(puzzle) ? memoryForRun(puzzle, steps) : undefined;
}

/** A thread has died, perhaps holding states that the others wait for. They go on alone from their best grids. */
export function disband(team: Team, puzzle: Puzzle): void {
  if ('buffer' in team) declareOver(viewCommons(puzzle, team).signals);
}
