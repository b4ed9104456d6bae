// The contract between the host and a search. A search has no clock: the host calls `advance` until the run ends.
import type { Cells, PlacedWord, Puzzle } from '../puzzle';

export interface Task {
  readonly puzzle: Puzzle;
  /** Perhaps in pieces. What breaks a rule is left out; a valid crozzle is the first best. */
  readonly start?: Cells | undefined;
  /** Words of `start` that must stay. */
  readonly locked?: readonly PlacedWord[] | undefined;
}

/** A task as one thread gets it. */
export interface SearchRequest extends Task {
  readonly seed: number;
  /** This thread's number in its team, from 0. */
  readonly thread?: number;
}

export interface Found {
  readonly cells: Cells;
  readonly score: number;
}

/** On one thread, the same request and the same calls of `advance` give the same grid. */
export interface Search {
  /** `progress` is the share of the whole run's time or steps that is used, 0 to 1. It paces the search. */
  advance(steps: number, progress: number): void;
  /** The steps really made. Waiting for another thread makes none. */
  readonly steps: number;
  /** 0 while nothing valid was found. Under some rules a valid crozzle scores 0 too. */
  readonly bestScore: number;
  /** Whether more time would buy nothing. */
  readonly isOver?: boolean;
  /** Always a valid crozzle. */
  best(): Found | null;
}

/** The beam or the sweep. They build crozzles from nothing but the locked words, and end in time for a polish. */
export interface Builder extends Search {
  readonly isOver: boolean;
  /** The part of the run after which it means to be over. */
  readonly end: number;
  /** The last part of the annealer's cooling that its polish should go through. */
  readonly polishWarmth: number;
  /** Before the thread does something else for a while, so that no other thread waits for it. */
  standAside(progress: number): void;
}
