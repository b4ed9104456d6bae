import type { Cell } from '../puzzle';
import type { Crossword } from '../crossword';
import { defaultInstruction, type PuzzleKind, type Worksheet } from '../sheet/worksheet';
import { givenCells } from '../solving/given-cells';

export type PlayOptions = Partial<Pick<Worksheet, 'instruction' | 'wordBank'>>;

/** All that the player needs, as plain data. */
export interface Playable extends Pick<Worksheet, 'crossword' | 'kind' | 'instruction' | 'wordBank'> {
  readonly given: readonly Cell[];
}

export function playableOf(crossword: Crossword, kind: PuzzleKind, options: PlayOptions = {}): Playable {
  const { instruction = defaultInstruction(kind), wordBank = false } = options;
  return { crossword, kind, instruction, wordBank, given: givenCells(crossword, kind) };
}
