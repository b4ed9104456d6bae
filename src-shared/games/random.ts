import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export const GAME_NUMBERS = { least: 1, most: 999_999_999 } as const;

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: one to one, and every bit of the input reaches every bit of the output. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The generator of one game, or of one part of it, such as a round. Players share game numbers, so what this gives
 * must never change. The whole state is hashed: seeded directly, neighbouring numbers would start alike.
 */
export function generatorFor(gameNumber: number, ...stream: number[]): RandomGenerator {
  const key = [gameNumber, ...stream];
  const stateWord = (lane: number): number =>
    key.reduce((hash, part) => scramble((hash + GOLDEN_RATIO) ^ part), scramble(lane));
  return xoroshiro128plusFromState([1, 2, 3, 4].map(stateWord));
}
