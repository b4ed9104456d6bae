// The game on the table and the player's records, as one value, so that they are saved together or not at all.
import { COACH, TURNED_COACHED, type Best, type Counts, type Footing, type Game, type GameRecord } from './game';

const COLUMN_TITLES = { regular: 'Regular', replayed: 'Replayed', coached: 'Coached' } as const;
type Column = keyof typeof COLUMN_TITLES;

export interface Ledger<State> {
  readonly gameNumber: number;
  readonly state: State;
  readonly footing: Footing;
  readonly options: readonly string[];
  readonly counts: Readonly<Record<Column, Counts>>;
  readonly best: Best | null;
  /** Every number of which a card or a die has been dealt. To play one again is a replay, by whatever route. */
  readonly played: readonly number[];
}

/** The parts of a game that do not depend on its moves or its view. */
export type Rules<State> = Game<State, never, unknown>;

export const NO_COUNTS: Ledger<unknown>['counts'] = { regular: {}, replayed: {}, coached: {} };

export const hasBegun = <State>(game: Rules<State>, state: State): boolean =>
  game.standing(state) !== null || game.isOver(state);

export const optionsOfNewPlayer = <State>({ options }: Rules<State>): string[] =>
  Object.keys(options).filter((name) => options[name]);

const columnOf = ({ footing }: Ledger<unknown>): Column => (footing === 'unverified' ? 'regular' : footing);

function counted(ledger: Ledger<unknown>, more: Counts): Ledger<unknown>['counts'] {
  const { counts } = ledger;
  const column = columnOf(ledger);
  const sums = Object.entries(more).map(([name, amount]) => [name, (counts[column][name] ?? 0) + amount] as const);
  return { ...counts, [column]: { ...counts[column], ...Object.fromEntries(sums) } };
}

export function firstLedger<State>(game: Rules<State>, gameNumber: number): Ledger<State> {
  const records = { counts: NO_COUNTS, best: null, played: [] };
  return {
    gameNumber,
    state: game.start(gameNumber),
    footing: 'regular',
    options: optionsOfNewPlayer(game),
    ...records,
  };
}

/** An unfinished game that gives way is counted as abandoned. */
export function afterStart<State>(game: Rules<State>, ledger: Ledger<State>, gameNumber: number): Ledger<State> {
  const { state, options, played } = ledger;
  const counts = game.standing(state) === null ? ledger.counts : counted(ledger, game.countAbandoned(state));
  const firstTime = options.includes(COACH) ? 'coached' : 'regular';
  const footing = played.includes(gameNumber) ? 'replayed' : firstTime;
  return { ...ledger, gameNumber, state: game.start(gameNumber), footing, counts };
}

export function afterMove<State>(game: Rules<State>, ledger: Ledger<State>, state: State): Ledger<State> {
  const { gameNumber, footing, best, played } = ledger;
  const score = footing === 'regular' ? game.aim.scoreOf(state) : null;
  return {
    ...ledger,
    state,
    counts: counted(ledger, game.count(ledger.state, state)),
    best: score !== null && (!best || game.aim.beats(score, best.score)) ? { score, gameNumber } : best,
    played: hasBegun(game, state) && !played.includes(gameNumber) ? [...played, gameNumber] : played,
  };
}

/**
 * A game that has shown the coach stays a coached one, unless it is already a replay. One that was under way leaves a
 * mark among the regular games, or the coach could be called to take a loss off their record.
 */
export function afterOption<State>(
  game: Rules<State>,
  ledger: Ledger<State>,
  option: string,
  isOn: boolean,
): Ledger<State> {
  const others = ledger.options.filter((other) => other !== option);
  const options = isOn ? [...others, option] : others;
  const turnsCoached = option === COACH && isOn && columnOf(ledger) === 'regular' && !game.isOver(ledger.state);
  if (!turnsCoached) return { ...ledger, options };
  const counts = hasBegun(game, ledger.state) ? counted(ledger, { [TURNED_COACHED]: 1 }) : ledger.counts;
  return { ...ledger, options, counts, footing: 'coached' };
}

/** The numbers played are kept, or a reset would make a known deal new again. */
export function afterReset<State>(ledger: Ledger<State>): Ledger<State> {
  return { ...ledger, counts: NO_COUNTS, best: null };
}

export function recordOf<State>(game: Rules<State>, ledger: Ledger<State>): GameRecord {
  const { gameNumber, state, footing, counts, best } = ledger;
  const columns: Column[] = COACH in game.options ? ['regular', 'replayed', 'coached'] : ['regular', 'replayed'];
  return {
    gameNumber,
    footing,
    best: `${game.aim.label}: ${best ? `${best.score} (game ${best.gameNumber})` : 'none yet'}`,
    columns: columns.map((column) => COLUMN_TITLES[column]),
    statistics: Object.entries(game.statistics).map(([name, label]) => [
      label,
      ...columns.map((column) => counts[column][name] ?? 0),
    ]),
    history: game.history(state),
  };
}
