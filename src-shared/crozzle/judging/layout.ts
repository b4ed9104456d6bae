import type { Cell, Cells, Direction, PlacedWord } from '../puzzle';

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
const DIRECTIONS = ['across', 'down'] as const;

/** Blanks are skipped by a regular expression, so the work grows with the letters and hardly with the area. */
export function layOut(cells: Cells): Layout {
  const letters: Letter[] = [];
  const rows = cells.map((text, row) => {
    const byColumn = new Map<number, Letter>();
    const pattern = /[A-Z]/g;
    while (pattern.test(text)) {
      const column = pattern.lastIndex - 1;
      const letter = { row, column, text: text.charAt(column), across: undefined, down: undefined };
      letters.push(letter);
      byColumn.set(column, letter);
    }
    return byColumn;
  });
  const letterAt: Layout['letterAt'] = (row, column) => rows[row]?.get(column);

  const runs: Run[] = [];
  for (const letter of letters) {
    for (const direction of DIRECTIONS) {
      const run = letter[direction] ? null : runFrom(letter, direction, letterAt);
      if (run) runs.push(run);
    }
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
  return Array.from(text, (_, index) => ({ row: row + index * step.row, column: column + index * step.column }));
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
