import type { Cell, Size } from '../puzzle';

/** Blank cells side by side in a row. */
export interface Hole extends Cell {
  readonly length: number;
}

const [ENCLOSED, LETTER, OUTSIDE] = [0, 1, 2];

/** The blanks that letters enclose. Left white, they could not be told from the empty cells of a puzzle. */
export function holesAmong(letters: readonly Cell[], { rows, columns }: Size): Hole[] {
  // A border of blanks joins all that is outside.
  const width = columns + 2;
  const kinds = new Uint8Array(width * (rows + 2));
  for (const { row, column } of letters) kinds[(row + 1) * width + column + 1] = LETTER;

  const toVisit = [0];
  for (let at = toVisit.pop(); at !== undefined; at = toVisit.pop()) {
    if (kinds[at] !== ENCLOSED) continue;
    kinds[at] = OUTSIDE;
    toVisit.push(at - 1, at + 1, at - width, at + width);
  }

  const holes: Hole[] = [];
  for (let start = kinds.indexOf(ENCLOSED); start >= 0;) {
    const end = kinds.indexOf(LETTER, start);
    holes.push({ row: Math.floor(start / width) - 1, column: (start % width) - 1, length: end - start });
    start = kinds.indexOf(ENCLOSED, end);
  }
  return holes;
}
