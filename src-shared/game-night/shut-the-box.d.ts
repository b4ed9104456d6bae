import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Roll, ShutTheBoxView, Tiles } from './view';
export interface ShutTheBoxRound {
  readonly game: 'shut-the-box';
  /** Every roll that the round could need: one for each tile. */
  readonly dice: readonly Roll[];
  readonly rolls: number;
  /** The tiles turned down after each roll. */
  readonly turned: readonly Tiles[];
}
export declare const ALL_TILES: Tiles;
/** What a roll allows while every tile is up. */
export declare function choicesOf([first, second]: Roll): Tiles[];
export declare function sameTiles(some: Tiles, others: Tiles): boolean;
export declare function drawDice(rng: RandomGenerator): ShutTheBoxRound;
export declare function viewBox({ game, dice, rolls, turned }: ShutTheBoxRound): ShutTheBoxView;
export declare function canRoll({ rolls, turned }: ShutTheBoxRound): boolean;
