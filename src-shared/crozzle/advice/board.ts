import { alphabetOf, onlyLetters } from '../alphabet';
import { extentOf } from '../editing/cells';
import { layOut, type Layout } from '../judging/layout';
import type { Direction, Rules } from '../rules/rules';
import type { Cells, Puzzle } from '../puzzle';
import { Sheet } from './sheet';

/** A grid, made ready for many words to be tried on it. */
export interface Board {
  readonly puzzle: Puzzle;
  readonly rules: Rules;
  readonly layout: Layout;
  readonly sheet: Sheet;
  /** A copy of the sheet, in which a word is written while it is tried. */
  readonly draft: Sheet;
  readonly listed: ReadonlySet<string>;
  /** How often each run of letters is in the grid. */
  readonly uses: ReadonlyMap<string, number>;
  readonly wordCounts: Readonly<Record<Direction, number>>;
}

export function boardOf(puzzle: Puzzle, cells: Cells): Board {
  const layout = layOut(onlyLetters(cells, alphabetOf(puzzle.words)));
  const size = extentOf(cells, puzzle);
  const [sheet, draft] = [new Sheet(size), new Sheet(size)];
  for (const letter of layout.letters) sheet.codes[sheet.indexOf(letter)] = letter.text.charCodeAt(0);
  draft.codes.set(sheet.codes);
  const uses = new Map<string, number>();
  const wordCounts = { across: 0, down: 0 };
  for (const { word } of layout.runs) {
    uses.set(word.text, (uses.get(word.text) ?? 0) + 1);
    wordCounts[word.direction]++;
  }
  return { puzzle, rules: puzzle.rules, layout, sheet, draft, listed: new Set(puzzle.words), uses, wordCounts };
}
