// A layout of someone's own words, and the crozzle that it is saved as.
import type { Entry } from '../crossword';
import type { WholeContents } from '../formats/own/write';
import { groupsOf, layOut } from '../judging/layout';
import type { Cells } from '../puzzle';
import { BASIC_RULES } from '../rules/levels';
import { ALPHABET, type Rules } from '../rules/rules';
import { familiesOf, isLayable } from './families';
import { extentOf } from './standing';

export interface LeftOutWord {
  readonly answer: string;
  /** Follows the word, as in "JUJUZ shares no letter with any other word". */
  readonly reason: string;
}

export interface Made {
  /** Cropped, and empty where no two words cross. */
  readonly cells: Cells;
  readonly pieces: number;
  /** In the order of the list. */
  readonly leftOut: readonly LeftOutWord[];
}

/** Every word must cross another, in any number of pieces. Words and then crossings score, as in the making. */
export const MAKER_RULES: Rules = {
  ...BASIC_RULES,
  name: 'Puzzle Maker',
  wordPoints: 10,
  crossingPoints: Array.from(ALPHABET, () => 1),
};

export function madeOf(answers: readonly string[], cells: Cells): Made {
  const { runs } = layOut(cells);
  const placed = new Set(runs.map(({ word }) => word.text));
  const crossable = new Set(familiesOf(answers).flat());
  const leftOut = [...new Set(answers)]
    .filter((answer) => !placed.has(answer))
    .map((answer) => ({ answer, reason: reasonFor(answer, crossable.has(answer)) }));
  return { cells, pieces: groupsOf(runs).length, leftOut };
}

function reasonFor(answer: string, sharesLetter: boolean): string {
  if (!isLayable(answer)) return answer.length < 2 ? 'is only one letter long' : 'is longer than any grid';
  return sharesLetter
    ? 'shares only letters that other words have taken or blocked'
    : 'shares no letter with any other word';
}

/** The words that were left out stay in the list. */
export function contentsOf(title: string, entries: readonly Entry[], { cells }: Made): WholeContents {
  const { rows, columns } = extentOf(cells);
  return {
    title,
    entries: entries.map(({ text, answer, clue }) => ({ text, answer, clue: clue ?? undefined })),
    size: { rows: Math.max(1, rows), columns: Math.max(1, columns) },
    rules: MAKER_RULES,
    cells,
    locks: [],
  };
}
