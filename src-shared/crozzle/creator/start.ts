import type { Cells, PlacedWord } from '../puzzle';
import { type Board, NONE } from './board';
import { debtsOf, isInside, isLoose, NO_FIT } from './fit';

/** Lays a word where it is listed, free and breaks no rule that cannot be mended. Returns it, or NONE. */
export function tryToLay(board: Board, placed: PlacedWord): number {
  const word = board.index.words.indexOf(placed.text);
  if (word < 0 || board.slots[word] !== NONE) return NONE;
  if (!isInside(board, word, placed.row, placed.column, placed.direction === 'down' ? 1 : 0)) return NONE;
  if (debtsOf(board, word, board.slotOf(placed)) === NO_FIT) return NONE;
  board.place(word, board.slotOf(placed));
  return word;
}

/** False if the words cannot all be in one crozzle. */
export function layLocked(board: Board, locked: readonly PlacedWord[]): boolean {
  for (const placed of locked) {
    if (board.slots[board.index.words.indexOf(placed.text)] === board.slotOf(placed)) continue;
    const word = tryToLay(board, placed);
    if (word === NONE) return false;
    board.locked[word] = 1;
  }
  return true;
}

/** Lays all of a grid that obeys the rules. A valid crozzle is laid whole. */
export function layStart(board: Board, cells: Cells): void {
  for (const run of runsOf(cells, board.columns)) tryToLay(board, run);
  while (removeOffenders(board) > 0);
}

export function placedWords(board: Board): number[] {
  return Array.from(board.order.subarray(0, board.placedCount));
}

/** The loose pairs that one of the word's letters is part of. */
export function loosePairsOf(board: Board, word: number): number[] {
  const first = board.slots[word] ?? NONE;
  const aside = board.stride(first ^ 1);
  return Array.from({ length: board.index.lengths[word] ?? 0 }, (_, k) => (first + k * board.stride(first)) ^ 1)
    .flatMap((slot) => [slot - aside, slot])
    .filter((slot) => isLoose(board, slot));
}

function removeOffenders(board: Board): number {
  const before = board.placedCount;
  for (const word of placedWords(board)) {
    if (board.locked[word] === 1) continue;
    if (board.crossings[word] === 0 || loosePairsOf(board, word).length > 0) board.remove(word);
  }
  return before - board.placedCount;
}

function runsOf(cells: Cells, columns: number): PlacedWord[] {
  const runsIn = (line: string): RegExpExecArray[] => [...line.matchAll(/[A-Z]{2,}/g)];
  const turned = Array.from({ length: columns }, (_, column) => cells.map((line) => line[column] ?? ' ').join(''));
  return [
    ...cells.flatMap((line, row) =>
      runsIn(line).map((run): PlacedWord => ({ text: run[0], direction: 'across', row, column: run.index })),
    ),
    ...turned.flatMap((line, column) =>
      runsIn(line).map((run): PlacedWord => ({ text: run[0], direction: 'down', row: run.index, column })),
    ),
  ];
}
