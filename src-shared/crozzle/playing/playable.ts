import type { Crossword } from '../crossword';
import type { Cell } from '../puzzle';
import { inAlphabeticalOrder, NO_CLUE, spellingOf } from '../sheet/wording';
import { defaultInstruction, hasClues, type PuzzleKind, type Worksheet } from '../sheet/worksheet';
import { givenCells } from '../solving/given-cells';

export type PlayOptions = Partial<Pick<Worksheet, 'instruction' | 'wordBank'>>;

/** All that the player needs, as plain data. It is worded as the printed sheet is. */
export interface Playable extends Pick<Worksheet, 'crossword' | 'kind' | 'instruction'> {
  readonly given: readonly Cell[];
  /** The texts of the words that the solver is shown, in alphabetical order. */
  readonly listed: readonly string[];
}

export function playableOf(crossword: Crossword, asked: PuzzleKind, options: PlayOptions = {}): Playable {
  const kind = hasClues(crossword) ? asked : 'fill-in';
  const { instruction = defaultInstruction(asked), wordBank = false } = options;
  const words = crossword.words.map((word) => ({
    ...word,
    text: spellingOf(word),
    clue: kind === 'crossword' ? (word.clue ?? NO_CLUE) : null,
  }));
  return {
    crossword: { ...crossword, title: crossword.title || 'Puzzle', words },
    kind,
    instruction: instruction === defaultInstruction(asked) ? defaultInstruction(kind) : instruction,
    given: givenCells(crossword, kind),
    listed: inAlphabeticalOrder(crossword.words.filter(({ clue }) => kind === 'fill-in' || wordBank || clue === null)),
  };
}
