import type * as z from 'zod/mini';
export type Outcome<State> =
  | {
      readonly state: State;
    }
  | {
      readonly refusal: string;
    };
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
  readonly view: View;
  /** Whether starting another game would abandon this one. */
  readonly inProgress: boolean;
  /** The game's own menu options that are ticked, such as 'coach'. */
  readonly options: readonly string[];
  /** Why the last move was not made. */
  readonly refusal: string | null;
}
/** What the Statistics and History dialog shows. */
export interface GameRecord {
  readonly gameNumber: number;
  readonly statistics: readonly StatisticsRow[];
  readonly history: readonly string[];
}
/** The items of the native menu that a game's form carries out. */
export type GameCommand = 'new' | 'replay' | 'choose-number' | 'statistics' | 'rules';
