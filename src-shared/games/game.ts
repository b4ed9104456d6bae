import type * as z from 'zod/mini';

export type Outcome<State> = { readonly state: State } | { readonly refusal: string };

/** Running totals by name. They are stored, so a name keeps its meaning. */
export type Counts = Readonly<Record<string, number>>;

export type StatisticsRow = readonly [label: string, value: string];

/** A game is pure functions of its state. Saving, game numbers and statistics are built on this alone. */
export interface Game<State, Move, View> {
  /** Accepts only states that the rules could reach, so that a damaged file is noticed. */
  readonly schema: z.ZodMiniType<State>;
  /** The same number gives the same cards and dice on every platform. */
  start(gameNumber: number): State;
  play(state: State, move: Move): Outcome<State>;
  /** Holds no card or die that is still to come. */
  view(state: State): View;
  /** What has happened so far, oldest first. */
  history(state: State): string[];
  /** Where an unfinished game stands, in a few words. Null where there is nothing to resume. */
  standing(state: State): string | null;
  /** Whether the game has ended, so that opening its form starts another. */
  isOver(state: State): boolean;
  /** What one move adds to the statistics. */
  count(before: State, after: State): Counts;
  statistics(counts: Counts): StatisticsRow[];
}

/** What the main process sends a game's form. */
export interface Table<View> {
  readonly gameNumber: number;
  /** Changes with every move. A move names the turn that it answers, so that none is made twice. */
  readonly turn: number;
  readonly view: View;
  /** Why the last move was not made. */
  readonly refusal: string | null;
}
