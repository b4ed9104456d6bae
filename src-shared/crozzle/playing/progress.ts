// How far a solver has come. It is an immutable value, and is stored as it is.
import { BLANK, type Direction } from '../puzzle';
import type { Board, Slot, Square } from './board';

export const MARKS = { none: '.', wrong: 'x', revealed: 'r' } as const;

export interface Progress {
  /** A unit for each square of the board, blank where it is empty. */
  readonly letters: string;
  /** One of `MARKS` for each square. */
  readonly marks: string;
  /** The index of the cursor's square. */
  readonly at: number;
  readonly direction: Direction;
}

export function freshProgress({ squares, slots: [first] }: Board): Progress {
  return {
    letters: squares.map(({ isGiven, answer }) => (isGiven ? answer : BLANK)).join(''),
    marks: MARKS.none.repeat(squares.length),
    at: first?.squares[0]?.index ?? 0,
    direction: first?.word.direction ?? 'across',
  };
}

/** What was stored, if it fits the board, or else a fresh start. Checked by hand to keep zod out of the web page. */
export function resumed(board: Board, stored: unknown): Progress {
  const { letters, marks, at, direction }: Partial<Record<keyof Progress, unknown>> = stored ?? {};
  const coversBoard = (text: unknown): text is string =>
    typeof text === 'string' && text.length === board.squares.length;
  const hasCursor = typeof at === 'number' && at in board.squares && (direction === 'across' || direction === 'down');
  return coversBoard(letters) && coversBoard(marks) && hasCursor
    ? { letters, marks, at, direction }
    : freshProgress(board);
}

/** The word that the cursor is in. A letter that stands alone has none. */
export function currentSlot({ squares }: Board, { at, direction }: Progress): Slot | undefined {
  return squares[at]?.[direction];
}

export function textIn({ squares }: Slot, { letters }: Progress): string {
  return squares.reduce((text, { index }) => text + letters.charAt(index), '');
}

export function isFilled({ squares }: Slot, { letters }: Progress): boolean {
  return squares.every(({ index }) => letters[index] !== BLANK);
}

export function isFixed({ isGiven, index }: Square, { marks }: Progress): boolean {
  return isGiven || marks[index] === MARKS.revealed;
}

export function isSolved({ solution }: Board, { letters }: Progress): boolean {
  return letters === solution;
}

/** For each of the slots' answers, whether it stands anywhere in the grid, rightly or not. */
export function placedAnswers({ slots }: Board, progress: Progress): Set<Slot> {
  const standing = new Map<string, number>();
  for (const text of slots.map((slot) => textIn(slot, progress))) standing.set(text, (standing.get(text) ?? 0) + 1);
  const placed = new Set<Slot>();
  for (const slot of slots) {
    // An invalid crozzle may hold a word twice, and must have it placed twice.
    const copies = standing.get(slot.word.answer) ?? 0;
    if (copies > 0) placed.add(slot);
    standing.set(slot.word.answer, copies - 1);
  }
  return placed;
}
