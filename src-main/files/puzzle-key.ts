import { createHash } from 'node:crypto';
import type { Playable } from '../../src-shared/crozzle/playing/playable';
import type { KeyedPuzzle } from '../../src-shared/crozzle/playing/web-page';

/** A new title, instruction or word bank leaves it the same puzzle, with the same progress. */
export function keyed(playable: Playable): KeyedPuzzle {
  const { crossword, given } = playable;
  const clues = crossword.words.map(({ clue }) => clue);
  const contents = JSON.stringify([crossword.cells, clues, given.map(({ row, column }) => [row, column])]);
  return { key: createHash('sha256').update(contents).digest('base64url'), playable };
}
