import { generatorFor } from '../games/random';
import { canGuess, dealCards, viewCards, type CardSharkRound } from './card-shark';
import type { GameId, NightMove } from './moves';
import { canRoll, drawDice, sameTiles, viewBox, type ShutTheBoxRound } from './shut-the-box';
import type { RoundView } from './view';

export type Round = CardSharkRound | ShutTheBoxRound;

const STREAMS: Readonly<Record<GameId, number>> = { 'card-shark': 1, 'shut-the-box': 2 };

/** Each round has a generator of its own, so that no earlier choice changes its cards or dice. */
export function startRound(game: GameId, gameNumber: number, roundNumber: number): Round {
  const rng = generatorFor(gameNumber, STREAMS[game], roundNumber);
  return game === 'card-shark' ? dealCards(rng) : drawDice(rng);
}

export function viewRound(round: Round): RoundView {
  return round.game === 'card-shark' ? viewCards(round) : viewBox(round);
}

/** The kind of move that the round waits for. Null once it is over. */
export function awaitedMove(round: Round): NightMove['type'] | null {
  if (round.game === 'card-shark') return canGuess(viewCards(round)) ? 'guess' : null;
  if (canRoll(round)) return 'roll';
  return viewBox(round).choices.length > 0 ? 'turn-down' : null;
}

/** Null where the move is not legal. */
export function playRound(round: Round, move: NightMove): Round | null {
  if (move.type !== awaitedMove(round)) return null;
  if (round.game === 'card-shark') {
    return move.type === 'guess' ? { ...round, guesses: [...round.guesses, move.guess] } : null;
  }
  if (move.type !== 'turn-down') return { ...round, rolls: round.rolls + 1 };
  const choice = viewBox(round).choices.find((tiles) => sameTiles(tiles, move.tiles));
  return choice ? { ...round, turned: [...round.turned, choice] } : null;
}

/** The round as it was dealt, and the moves made in it since. */
export function unwind(round: Round): { dealt: Round; moves: NightMove[] } {
  if (round.game === 'card-shark') {
    return { dealt: { ...round, guesses: [] }, moves: round.guesses.map((guess) => ({ type: 'guess', guess })) };
  }
  const moves = round.turned.flatMap((tiles): NightMove[] => [{ type: 'roll' }, { type: 'turn-down', tiles }]);
  if (round.rolls > round.turned.length) moves.push({ type: 'roll' });
  return { dealt: { ...round, rolls: 0, turned: [] }, moves };
}

/** The round after each of its moves, as far as they are legal. */
export function replay(round: Round): Round[] {
  const { dealt, moves } = unwind(round);
  const stages: Round[] = [];
  for (const move of moves) {
    const next = playRound(stages.at(-1) ?? dealt, move);
    if (!next) break;
    stages.push(next);
  }
  return stages;
}
