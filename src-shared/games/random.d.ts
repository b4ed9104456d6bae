import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
export declare const GAME_NUMBERS: {
  readonly least: 1;
  readonly most: 999999999;
};
/**
 * The generator of one game, or of one part of it, such as a round. Players share game numbers, so what this gives
 * must never change. The whole state is hashed: seeded directly, neighbouring numbers would start alike.
 */
export declare function generatorFor(gameNumber: number, ...stream: number[]): RandomGenerator;
