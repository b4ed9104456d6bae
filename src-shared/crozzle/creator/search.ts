// The creator as its host sees it: a search that advances by steps. The host owns the clock and the threads.
import type { Cells, PlacedWord, Puzzle } from '../puzzle';
import { createAnnealing } from './annealing';
import { BeamSearch } from './beam/beam-search';
import { modelFor } from './beam/model';
import { OpenedSearch } from './opening';
import { SweepSearch } from './sweep/sweep-search';
import type { Team } from './team';

export interface SearchRequest {
  readonly puzzle: Puzzle;
  readonly seed: number;
  /** Perhaps in pieces. What breaks a rule is left out; a valid crozzle is the first best. */
  readonly start?: Cells | undefined;
  /** Words of `start` that must stay. */
  readonly locked?: readonly PlacedWord[] | undefined;
  /** From `createTeam`. At a level that has a beam, the searches of one team work on it together. */
  readonly team?: Team | undefined;
  /** This search's number in the team, from 0. */
  readonly thread?: number;
}

export interface Found {
  readonly cells: Cells;
  readonly score: number;
}

export interface Search {
  /** `progress` is the share of the whole run's time or steps that is used, 0 to 1. It paces the search. */
  advance(steps: number, progress: number): void;
  /** The steps really made. Waiting for another thread makes none. */
  readonly steps: number;
  /** 0 while nothing valid was found. */
  readonly bestScore: number;
  /** Always a valid crozzle. */
  best(): Found | null;
}

/** Without a team it anneals. On one thread, the same request and the same calls of `advance` give the same grid. */
export function createSearch(request: SearchRequest): Search {
  const { puzzle, team } = request;
  if (team && !('buffer' in team)) return new OpenedSearch(request, () => new SweepSearch(request, team));
  const model = team && modelFor(puzzle);
  return model ? new OpenedSearch(request, () => new BeamSearch(request, model, team)) : createAnnealing(request);
}
