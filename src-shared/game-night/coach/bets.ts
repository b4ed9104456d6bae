// Which game to play and what to stake, by the chance of making the rent in time. Within a round, the coach's moves
// are assumed.
import type { GameId } from '../moves';
import { RENT } from '../rules';
import { CHANCES_OF_CARD_RETURNS } from './card-shark';
import { ROUNDING } from './rounding';
import { chancesOfBoxReturns } from './shut-the-box';

/** The rounds that the coach allows for the rent, the next one included. Without a limit, bets of 1 gil are best. */
export const HORIZON = 20;

export interface BetAdvice {
  readonly game: GameId;
  readonly stake: number;
  readonly chance: number;
}

/** The chance that a round returns each multiple of its stake. */
type Returns = readonly number[];

/** `later` has the chance of the rent from each purse below it, once this round is over. */
function weigh(returns: Returns, purse: number, stake: number, later: Float64Array): number {
  let chance = 0;
  for (let times = 0; times < returns.length; times++) {
    const after = purse + (times - 1) * stake;
    chance += returns[times]! * (after >= RENT ? 1 : later[after]!);
  }
  return chance;
}

/** Of stakes that are equally good, the smallest. */
function bestStake(returns: Returns, purse: number, later: Float64Array): Omit<BetAdvice, 'game'> {
  let best = { stake: 1, chance: weigh(returns, purse, 1, later) };
  for (let stake = 2; stake <= purse; stake++) {
    const chance = weigh(returns, purse, stake, later);
    if (chance - best.chance > ROUNDING) best = { stake, chance };
  }
  return best;
}

interface Solution {
  readonly returns: Readonly<Record<GameId, Returns>>;
  readonly later: Float64Array;
}

/** Backward induction, from no rounds left to all but the next. */
function solve(): Solution {
  const returns = { 'card-shark': CHANCES_OF_CARD_RETURNS, 'shut-the-box': chancesOfBoxReturns() };
  const games = Object.values(returns);
  let later = new Float64Array(RENT);
  for (let rounds = 1; rounds < HORIZON; rounds++) {
    const next = later;
    later = next.map((_, purse) => purse && Math.max(...games.map((game) => bestStake(game, purse, next).chance)));
  }
  return { returns, later };
}

let solution: Solution | undefined;

/**
 * The chance of making the rent within the horizon by this bet, and after it the best bets for the rounds that are then
 * left. Those grow bolder than `adviseBet`, which counts the whole horizon from every bet.
 */
export function chanceOfBet(game: GameId, purse: number, stake: number): number {
  const { returns, later } = (solution ??= solve());
  return weigh(returns[game], purse, stake, later);
}

export function adviseBet(game: GameId, purse: number): BetAdvice {
  const { returns, later } = (solution ??= solve());
  return { game, ...bestStake(returns[game], purse, later) };
}
