import { type CardSharkRound } from './card-shark';
import type { GameId, NightMove } from './moves';
import { type ShutTheBoxRound } from './shut-the-box';
import type { RoundView } from './view';
export type Round = CardSharkRound | ShutTheBoxRound;
/** Each round has a generator of its own, so that no earlier choice changes its cards or dice. */
export declare function startRound(game: GameId, gameNumber: number, roundNumber: number): Round;
export declare function viewRound(round: Round): RoundView;
/** The kind of move that the round waits for. Null once it is over. */
export declare function awaitedMove(round: Round): NightMove['type'] | null;
/** Null where the move is not legal. */
export declare function playRound(round: Round, move: NightMove): Round | null;
/** The round as it was dealt, and the moves made in it since. */
export declare function unwind(round: Round): {
  dealt: Round;
  moves: NightMove[];
};
/** The round after each of its moves, as far as they are legal. */
export declare function replay(round: Round): Round[];
