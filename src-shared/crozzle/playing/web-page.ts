// How a puzzle travels in its HTML file.
import type { Playable } from './playable';

/** The id of the element that holds the puzzle: JSON, in UTF-8, scrambled, in base 64. */
export const PUZZLE_ID = 'puzzle';

export interface KeyedPuzzle {
  /** Names the puzzle's progress where that is stored. */
  readonly key: string;
  readonly playable: Playable;
}

/** Its own inverse. It hides the answers from View Source and a base 64 decoder, but is no encryption. */
export function scramble(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte, at) => byte ^ (Math.imul(at + 1, 0x9e3779b1) >>> 24));
}
