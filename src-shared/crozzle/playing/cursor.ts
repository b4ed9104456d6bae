// The moves that change no letter. One that leads nowhere gives the same progress back.
import type { Direction } from '../puzzle';
import type { Board, Slot, Square } from './board';
import { currentSlot, isFilled, type Progress } from './progress';

export type Step = -1 | 1;

const OTHER = { across: 'down', down: 'across' } as const;

/** Turns only where the square has no word in that direction. */
function moveTo(progress: Progress, square: Square | undefined, wanted = progress.direction): Progress {
  if (!square) return progress;
  return { ...progress, at: square.index, direction: square[wanted] ? wanted : OTHER[wanted] };
}

export function turn({ squares }: Board, progress: Progress): Progress {
  return moveTo(progress, squares[progress.at], OTHER[progress.direction]);
}

/** A second tap turns. A first tap on the start of just one word means that word. */
export function tap(board: Board, progress: Progress, square: Square): Progress {
  if (square.index === progress.at) return turn(board, progress);
  const isInWord = currentSlot(board, progress)?.squares.includes(square);
  const starts = (direction: Direction): boolean => square[direction]?.squares[0] === square;
  const { direction } = progress;
  return moveTo(
    progress,
    square,
    !isInWord && !starts(direction) && starts(OTHER[direction]) ? OTHER[direction] : direction,
  );
}

/** To the next square of the row or column, over any gap. */
export function arrow({ squares }: Board, progress: Progress, direction: Direction, by: Step): Progress {
  const line = direction === 'across' ? 'row' : 'column';
  const from = squares[progress.at];
  for (let index = progress.at + by; index in squares; index += by) {
    if (squares[index]?.[line] === from?.[line]) return moveTo(progress, squares[index], direction);
  }
  return progress;
}

/** By one square within the word. */
export function advance(board: Board, progress: Progress, by: Step): Progress {
  const squares = currentSlot(board, progress)?.squares ?? [];
  return moveTo(progress, squares[squares.findIndex(({ index }) => index === progress.at) + by]);
}

export function select(progress: Progress, slot: Slot | undefined): Progress {
  return moveTo(progress, slot?.squares[0], slot?.word.direction);
}

export function toWordEnd(board: Board, progress: Progress, end: Step): Progress {
  return moveTo(progress, currentSlot(board, progress)?.squares.at(end < 0 ? 0 : -1));
}

function indexOfSlot(board: Board, progress: Progress): number {
  const slot = currentSlot(board, progress);
  return slot ? board.slots.indexOf(slot) : -1;
}

/** Undefined past the first or last word. */
export function neighbouringSlot(board: Board, progress: Progress, by: Step): Slot | undefined {
  return board.slots[indexOfSlot(board, progress) + by];
}

export function previousWord(board: Board, progress: Progress): Progress {
  return select(progress, neighbouringSlot(board, progress, -1) ?? board.slots.at(-1));
}

/** Goes round, and passes over words that are filled in unless all are. */
export function nextWord(board: Board, progress: Progress): Progress {
  const next = indexOfSlot(board, progress) + 1;
  const ahead = [...board.slots.slice(next), ...board.slots.slice(0, next)];
  return select(progress, ahead.find((slot) => !isFilled(slot, progress)) ?? ahead[0]);
}
