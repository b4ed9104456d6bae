import { BLANK, type Cell, type Cells, type Direction, type PlacedWord } from '../puzzle';

/** A letter of the grid and the words that run through it. */
export interface Letter extends Cell {
  readonly text: string;
  across?: Run;
  down?: Run;
}

export interface Run {
  readonly word: PlacedWord;
  readonly letters: readonly Letter[];
}

/** The letters and words of a grid, in reading order. */
export interface Layout {
  readonly letters: readonly Letter[];
  readonly runs: readonly Run[];
  letterAt(row: number, column: number): Letter | undefined;
}

const STEPS: Readonly<Record<Direction, Cell>> = { across: { row: 0, column: 1 }, down: { row: 1, column: 0 } };

const BLANK_CODE = BLANK.charCodeAt(0);

/** By character code, because a large grid is laid out at every keystroke. */
function lettersOf(cells: Cells): Letter[] {
  const letters: Letter[] = [];
  cells.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) {
      if (text.charCodeAt(column) === BLANK_CODE) continue;
      letters.push({ row, column, text: text.charAt(column), across: undefined, down: undefined });
    }
  });
  return letters;
}

function indexByPlace(letters: readonly Letter[], cells: Cells): Layout['letterAt'] {
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  // Each letter's number, from 1, so that 0 is a blank.
  const numbers = new Int32Array(cells.length * width);
  letters.forEach(({ row, column }, index) => (numbers[row * width + column] = index + 1));
  return (row, column) => {
    const inside = row >= 0 && row < cells.length && column >= 0 && column < width;
    const number = inside && numbers[row * width + column];
    return number ? letters[number - 1] : undefined;
  };
}

/** Whatever is not blank counts as a letter. Which letters a grid may hold is for its reader to say. */
export function layOut(cells: Cells): Layout {
  const letters = lettersOf(cells);
  const letterAt = indexByPlace(letters, cells);
  const runs: Run[] = [];
  for (const letter of letters) {
    const across = letter.across ? null : runFrom(letter, 'across', letterAt);
    const down = letter.down ? null : runFrom(letter, 'down', letterAt);
    if (across) runs.push(across);
    if (down) runs.push(down);
  }
  return { letters, runs, letterAt };
}

function runFrom(first: Letter, direction: Direction, letterAt: Layout['letterAt']): Run | null {
  const step = STEPS[direction];
  let next = letterAt(first.row + step.row, first.column + step.column);
  if (!next) return null;
  const letters = [first];
  let { text } = first;
  for (; next; next = letterAt(next.row + step.row, next.column + step.column)) {
    letters.push(next);
    text += next.text;
  }
  const run = { word: { text, direction, row: first.row, column: first.column }, letters };
  for (const letter of letters) letter[direction] = run;
  return run;
}

export function isCrossing(letter: Letter): boolean {
  return letter.across !== undefined && letter.down !== undefined;
}

export function cellsOfWord({ text, direction, row, column }: PlacedWord): Cell[] {
  const step = STEPS[direction];
  return text.split('').map((_, index) => ({ row: row + index * step.row, column: column + index * step.column }));
}

/** The runs that are joined by crossings, group by group, each starting with its first in reading order. */
export function groupsOf(runs: readonly Run[]): Run[][] {
  const seen = new Set<Run>();
  const groups: Run[][] = [];
  for (const start of runs) {
    if (seen.has(start)) continue;
    const group = new Set([start]);
    // A set's iteration takes in what is added on the way.
    for (const run of group) {
      seen.add(run);
      for (const { across, down } of run.letters) if (across && down) group.add(across === run ? down : across);
    }
    groups.push([...group]);
  }
  return groups;
}

/** The parallel runs that touch this one from below or from the right, so that each pair is found once. */
export function runsTouching({ word }: Run, layout: Layout): Set<Run> {
  const step = STEPS[word.direction];
  const touching = new Set<Run>();
  for (let index = -1; index <= word.text.length; index++) {
    const row = word.row + index * step.row + step.column;
    const column = word.column + index * step.column + step.row;
    const other = layout.letterAt(row, column)?.[word.direction];
    if (other) touching.add(other);
  }
  return touching;
}

/** The places of each word, in the order given. */
export function standingsOf(words: readonly PlacedWord[]): Map<string, PlacedWord[]> {
  const standings = new Map<string, PlacedWord[]>();
  for (const word of words) {
    const places = standings.get(word.text) ?? [];
    places.push(word);
    standings.set(word.text, places);
  }
  return standings;
}
