import type * as z from 'zod/mini';

export type Outcome<State> = { readonly state: State } | { readonly refusal: string };

/** Running totals by name. They are stored, so a name keeps its meaning. */
export type Counts = Readonly<Record<string, number>>;

/** What a personal best is kept of. */
export interface Aim<State> {
  /** Such as "Fewest rounds to the rent". */
  readonly label: string;
  /** Null unless the game is over, and was won. */
  scoreOf(state: State): number | null;
  beats(score: number, best: number): boolean;
}

export interface Best {
  readonly score: number;
  readonly gameNumber: number;
}

/**
 * How a game is counted. Only a regular one can set a best. `unverified` is a game that was begun before Parlour noted
 * replays and the coach.
 */
export const FOOTINGS = ['regular', 'replayed', 'coached', 'unverified'] as const;
export type Footing = (typeof FOOTINGS)[number];

/** The option that makes a game a coached one. */
export const COACH = 'coach';

/** The count of the games that began as regular ones and were then coached. A game with a coach gives it a label. */
export const TURNED_COACHED = 'turned-coached';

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
  /** What giving up this unfinished game adds to them. */
  countAbandoned(state: State): Counts;
  /** The label of each count, by its name, in the order in which they are shown. */
  readonly statistics: Readonly<Record<string, string>>;
  readonly aim: Aim<State>;
  /** The game's own menu options, and whether each is on for a new player. */
  readonly options: Readonly<Record<string, boolean>>;
}

/** What the main process sends a game's form. */
export interface Table<View> {
  readonly gameNumber: number;
  readonly view: View;
  /** Whether starting another game would abandon this one. */
  readonly inProgress: boolean;
  /** The game's own menu options that are ticked, such as 'coach'. */
  readonly options: readonly string[];
  readonly footing: Footing;
  readonly best: Best | null;
  /** Why the last move was not made. */
  readonly refusal: string | null;
}

/** What the Statistics and History dialog shows. */
export interface GameRecord {
  readonly gameNumber: number;
  readonly footing: Footing;
  /** The personal best, in words. */
  readonly best: string;
  readonly columns: readonly string[];
  /** A label, then a total for each column. */
  readonly statistics: readonly (readonly [string, ...number[]])[];
  readonly history: readonly string[];
}

/** The items of the native menu that a game's form carries out. */
export type GameCommand = 'new' | 'today' | 'replay' | 'choose-number' | 'statistics' | 'rules';
