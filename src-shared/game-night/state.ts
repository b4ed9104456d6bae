import type { GameId } from './moves';
import { awaitedMove, viewRound, type Round } from './round';
import { OPENING_PURSE, payoutFor, RENT } from './rules';
import type { Ending, Sitting } from './view';

/** A round that is over. */
export interface Result {
  readonly game: GameId;
  readonly stake: number;
  readonly score: number;
}

/** `played` counts the last of the night's results that belong to this sitting or, at the menu, to the one just left. */
export type Place =
  | { readonly at: 'menu'; readonly played: number }
  | { readonly at: 'rules' | 'bet'; readonly played: number; readonly game: GameId }
  | { readonly at: 'round'; readonly played: number; readonly stake: number; readonly round: Round };

/** The purse is not stored: it follows from the rounds, so nothing can be paid twice. */
export interface NightState {
  readonly gameNumber: number;
  /** Every round but the one on the table. */
  readonly results: readonly Result[];
  readonly place: Place;
}

export const returnOf = ({ game, stake, score }: Result): number => stake * payoutFor(game, score).times;

export const netOf = (results: readonly Result[]): number =>
  results.reduce((net, result) => net + returnOf(result) - result.stake, 0);

/** The result of the round on the table, once that is over. */
export function resultOnShow({ place }: NightState): Result | null {
  if (place.at !== 'round' || awaitedMove(place.round)) return null;
  return { game: place.round.game, stake: place.stake, score: viewRound(place.round).score };
}

export function allResults(state: NightState): readonly Result[] {
  const latest = resultOnShow(state);
  return latest ? [...state.results, latest] : state.results;
}

export function purseOf(state: NightState): number {
  const latest = resultOnShow(state);
  const staked = state.place.at === 'round' ? state.place.stake : 0;
  return OPENING_PURSE + netOf(state.results) - staked + (latest ? returnOf(latest) : 0);
}

/** The opening purse, then the purse after each of these rounds. */
export function pursesOf(results: readonly Result[]): number[] {
  let purse = OPENING_PURSE;
  return [purse, ...results.map((result) => (purse += netOf([result])))];
}

export function endingAt(purse: number): Ending | null {
  if (purse >= RENT) return 'rent';
  return purse <= 0 ? 'ruin' : null;
}

export function endingOf(state: NightState): Ending | null {
  return resultOnShow(state) ? endingAt(purseOf(state)) : null;
}

/** The finished rounds of the sitting. */
export function sittingResults(state: NightState): readonly Result[] {
  return allResults(state).slice(state.results.length - state.place.played);
}

export function sittingOf(state: NightState, game: GameId): Sitting {
  const results = sittingResults(state);
  return { game, rounds: results.length, net: netOf(results) };
}
