import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { createAnnealing } from './annealing';

export interface SearchRequest {
  readonly puzzle: Puzzle;
  readonly seed: number;
  /** Perhaps in pieces. What breaks a rule is left out; a valid crozzle is the first best. */
  readonly start?: Cells;
  /** Words of `start` that must stay. */
  readonly locked?: readonly PlacedWord[];
  /** Stays cool throughout, to improve a finished `start` in the last moments of a run. */
  readonly polish?: boolean;
}

export interface Found {
  readonly cells: Cells;
  readonly score: number;
}

export interface Search {
  /** `progress` is the share of the whole run's time or steps that is used, 0 to 1. It drives the cooling. */
  advance(steps: number, progress: number): void;
  /** 0 while nothing valid was found. */
  readonly bestScore: number;
  /** Always a valid crozzle. */
  best(): Found | null;
}

/** The same request and the same calls of `advance` give the same grid. */
export function createSearch(request: SearchRequest): Search {
  return createAnnealing(request);
}
