// From 2016 on, a crozzle file is a list of placed words. Here they become cells, and cells become lines again.
import { onlyLetters, type Alphabet } from '../../alphabet';
import { layOut } from '../../judging/layout';
import { crozzleMessages } from '../../messages';
import type { Findings, Problem } from '../../problem';
import { atCell, mergeFindings, ProblemList } from '../../problem-list';
import { BLANK, type Cells, type Direction, type PlacedWord, type Size } from '../../puzzle';
import { DIRECTIONS, range } from '../../rules/rules';
import { MAX_DISPLAYED, type GridPart } from '../parts';
import type { LineEditor } from './lines';
import { readLetters } from './list';
import { say } from './messages';
import { atLine, readNumber } from './values';

export interface Placement extends PlacedWord {
  readonly line: number;
}

/** The lines of a file that place words, or were meant to. */
export class Placements {
  readonly problems = new ProblemList('grid');
  readonly words: Placement[] = [];
  readonly faultyLines: number[] = [];

  add(line: number, direction: Direction, cells: Record<'word' | 'row' | 'column', string>): void {
    const text = readLetters(cells.word, atLine(line), this.problems);
    const row = readNumber({ name: 'The row', text: cells.row, line }, range(1), this.problems);
    const column = readNumber({ name: 'The column', text: cells.column, line }, range(1), this.problems);
    if (text === null || row === null || column === null) this.faultyLines.push(line);
    else this.words.push({ text, direction, row: row - 1, column: column - 1, line });
  }
}

function keyOf({ row, column, direction }: Omit<PlacedWord, 'text'>): string {
  return `${row} ${column} ${direction}`;
}

interface Laid {
  readonly cells: Cells;
  /** For each cell, the line of the first word that filled it. */
  readonly owners: readonly (readonly number[] | undefined)[];
  readonly breaches: Findings;
  /** The lines of words that the cells do not hold whole. */
  readonly spoiled: ReadonlySet<number>;
}

/** Where two words disagree, the earlier keeps the cell. */
function lay(words: readonly Placement[]): Laid {
  const letters: ((string | undefined)[] | undefined)[] = [];
  const owners: number[][] = [];
  const breaches = new ProblemList('crozzle');
  const spoiled = new Set<number>();
  for (const word of words) {
    const { text, line, direction } = word;
    for (let at = 0; at < text.length; at++) {
      const row = word.row + (direction === 'down' ? at : 0);
      const column = word.column + (direction === 'across' ? at : 0);
      if (row >= MAX_DISPLAYED || column >= MAX_DISPLAYED) {
        spoiled.add(line);
        break;
      }
      const letter = text.charAt(at);
      const standing = ((letters[row] ??= [])[column] ??= letter);
      const owner = ((owners[row] ??= [])[column] ??= line);
      if (standing === letter) continue;
      spoiled.add(line);
      breaches.add('words-disagree', () => ({
        ...atCell({ row, column }),
        line,
        message: say.disagree(word, letter, standing, owner),
      }));
    }
  }
  const cells = Array.from(letters, (row = []) => Array.from(row, (letter = BLANK) => letter).join(''));
  return { cells, owners, breaches: breaches.findings(), spoiled };
}

function checkAgainst(words: readonly Placement[], size: Size | null, list: readonly string[] | null): Findings {
  const problems = new ProblemList('grid');
  const listed = list && new Set(list);
  for (const word of words) {
    if (size && (word.row >= size.rows || word.column >= size.columns)) {
      problems.add('outside-grid', () => ({ ...atLine(word.line), message: say.startsOutside(word, size) }));
    }
    if (listed && !listed.has(word.text)) {
      problems.add('unknown-word', () => ({ ...atLine(word.line), message: crozzleMessages.unknownWord(word) }));
    }
  }
  return problems.findings();
}

/** `mustBeListed` makes a placed word that is not on the list an error of the file, and not just a broken rule. */
export function gridOf({ words, problems, faultyLines }: Placements, mustBeListed: boolean): GridPart {
  const { cells, owners, breaches, spoiled } = lay(words);
  const starts = new Map(words.map((word) => [keyOf(word), word.line]));
  const lineOf = ({ cells: [first, second] }: Problem): number | undefined => {
    if (!first) return undefined;
    const direction = second?.row === first.row ? 'across' : 'down';
    return starts.get(keyOf({ ...first, direction })) ?? owners[first.row]?.[first.column];
  };
  return {
    cells,
    check: (size, list) => mergeFindings([problems.findings(), checkAgainst(words, size, mustBeListed ? list : null)]),
    breaches,
    lineOf,
    isTask: words.length === 0 && problems.isEmpty,
    faultyLines: [...faultyLines, ...spoiled].sort((a, b) => a - b),
  };
}

/** What is no letter of the alphabet counts as blank. */
export function runsOf(cells: Cells, alphabet: Alphabet = null): PlacedWord[] {
  return layOut(onlyLetters(cells, alphabet)).runs.map(({ word }) => word);
}

export interface PlacementStyle {
  spell(word: PlacedWord): string;
  /** Adds the first words of a direction. */
  addFirst(direction: Direction, lines: readonly string[]): void;
}

/** A word that still stands keeps its line as it is. New words follow the last of their direction. */
export function writePlacements(
  editor: LineEditor,
  placed: Placements,
  runs: readonly PlacedWord[],
  style: PlacementStyle,
): void {
  const unwritten = new Map(runs.map((word) => [keyOf(word), word]));
  for (const line of placed.faultyLines) editor.replace(line, []);
  for (const word of placed.words) {
    if (unwritten.get(keyOf(word))?.text === word.text) unwritten.delete(keyOf(word));
    else editor.replace(word.line, []);
  }
  for (const direction of DIRECTIONS) {
    const lines = [...unwritten.values()]
      .filter((word) => word.direction === direction)
      .map((word) => style.spell(word));
    const last = placed.words.findLast((word) => word.direction === direction);
    if (last) editor.addAfter(last.line, lines);
    else if (lines.length > 0) style.addFirst(direction, lines);
  }
}
