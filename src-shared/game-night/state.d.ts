import type { GameId } from './moves';
import { type Round } from './round';
import type { Ending, Sitting } from './view';
/** A round that is over. */
export interface Result {
  readonly game: GameId;
  readonly stake: number;
  readonly score: number;
}
/** `played` counts the last of the night's results that belong to this sitting or, at the menu, to the one just left. */
export type Place =
  | {
      readonly at: 'menu';
      readonly played: number;
    }
  | {
      readonly at: 'rules' | 'bet';
      readonly played: number;
      readonly game: GameId;
    }
  | {
      readonly at: 'round';
      readonly played: number;
      readonly stake: number;
      readonly round: Round;
    };
/** The purse is not stored: it follows from the rounds, so nothing can be paid twice. */
export interface NightState {
  readonly gameNumber: number;
  /** Every round but the one on the table. */
  readonly results: readonly Result[];
  readonly place: Place;
}
export declare const returnOf: ({ game, stake, score }: Result) => number;
export declare const netOf: (results: readonly Result[]) => number;
/** The result of the round on the table, once that is over. */
export declare function resultOnShow({ place }: NightState): Result | null;
export declare function allResults(state: NightState): readonly Result[];
export declare function purseOf(state: NightState): number;
export declare function endingAt(purse: number): Ending | null;
export declare function endingOf(state: NightState): Ending | null;
/** The finished rounds of the sitting. */
export declare function sittingResults(state: NightState): readonly Result[];
export declare function sittingOf(state: NightState, game: GameId): Sitting;
