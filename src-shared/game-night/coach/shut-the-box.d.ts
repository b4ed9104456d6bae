import type { ShutTheBoxView, Tiles } from '../view';
/** What a round that ends with so many tiles up is worth. More is better. */
export type Objective = (tilesUp: number) => number;
export declare const BEST_RETURN: Objective;
export declare const SHUT_BOX: Objective;
export declare const FEWEST_TILES: Objective;
export interface ChoiceAdvice {
  readonly tiles: Tiles;
  /** The mean of the objective, with best play from there on. For `BEST_RETURN` it is in stakes. */
  readonly worth: number;
  readonly best: boolean;
}
/** What these tiles are worth before a roll, with best play. */
export declare function worthOfTiles(up: Tiles, objective?: Objective): number;
/** One entry for each of the view's choices, in their order. */
export declare function adviseChoices({ up, choices }: ShutTheBoxView, objective?: Objective): ChoiceAdvice[];
