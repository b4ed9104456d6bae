// The moves that change letters and marks. Given and revealed letters stay, and so does all of a solved puzzle.
import { capitalOf, lengthsOf } from '../letters';
import { BLANK } from '../puzzle';
import type { Board, Square } from './board';
import { advance, select, turn } from './cursor';
import { currentSlot, isFixed, isSolved, MARKS, type Progress } from './progress';

export const SCOPES = ['letter', 'word', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

/** Latin capitals, each with the Cyrillic or Greek ones of the same shape. */
const LOOK_ALIKES = 'AАΑ BВΒ CС EЕΕ ËЁ HНΗ IІΙ ÏЇΪ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ'.split(' ');

type Content = readonly [letter: string, mark: string];

/** `change` gives a square's new content, or null to leave it. */
function rewrite(board: Board, progress: Progress, scope: Scope, change: (square: Square) => Content | null): Progress {
  if (isSolved(board, progress)) return progress;
  const [letters, marks] = [progress.letters.split(''), progress.marks.split('')];
  for (const square of squaresIn(board, progress, scope)) {
    const content = isFixed(square, progress) ? null : change(square);
    if (content) [letters[square.index], marks[square.index]] = content;
  }
  return { ...progress, letters: letters.join(''), marks: marks.join('') };
}

export function squaresIn(board: Board, progress: Progress, scope: Scope): readonly Square[] {
  if (scope === 'all') return board.squares;
  if (scope === 'word') return currentSlot(board, progress)?.squares ?? [];
  return board.squares.slice(progress.at, progress.at + 1);
}

/** A wrong letter that is typed again keeps its mark. */
function put(board: Board, progress: Progress, letter: string): Progress {
  if (progress.letters[progress.at] === letter) return progress;
  return rewrite(board, progress, 'letter', () => [letter, MARKS.none]);
}

/** Null for what is no letter. A Latin A typed into a Russian puzzle would look right and be wrong, so it becomes А. */
function letterFor({ lettersInUse }: Board, typed: string): string | null {
  const letter = capitalOf(typed, lettersInUse);
  if (letter === null || lettersInUse.has(letter)) return letter;
  const alike = LOOK_ALIKES.find((letters) => letters.includes(letter)) ?? '';
  return Array.from(alike).find((twin) => lettersInUse.has(twin)) ?? letter;
}

/** Each letter takes a square, filled or not, so that a word is always typed whole. All else in the text is dropped. */
export function type(board: Board, progress: Progress, text: string): Progress {
  const letters = Array.from(text.normalize()).flatMap((typed) => letterFor(board, typed) ?? []);
  // No paste, however long, fills more than the word.
  const room = squaresIn(board, progress, 'word').length;
  return letters.slice(0, room).reduce((before, letter) => advance(board, put(board, before, letter), 1), progress);
}

export function clear(board: Board, progress: Progress): Progress {
  return put(board, progress, BLANK);
}

/** Clears this square or, if there is nothing to clear, the one before. */
export function backspace(board: Board, progress: Progress): Progress {
  const cleared = clear(board, progress);
  return cleared.letters === progress.letters ? clear(board, advance(board, progress, -1)) : cleared;
}

/** Fills the current word with one from the list. Null if it has another length, or a fixed letter is in its way. */
export function place(board: Board, progress: Progress, answer: string): Progress | null {
  const slot = currentSlot(board, progress);
  const fits = (square: Square, at: number): boolean => !isFixed(square, progress) || square.answer === answer[at];
  if (slot?.squares.length !== answer.length || !slot.squares.every(fits)) return null;
  return type(board, select(progress, slot), answer);
}

export function isWrong({ index, answer }: Square, { letters }: Progress): boolean {
  return letters[index] !== BLANK && letters[index] !== answer;
}

export function check(board: Board, progress: Progress, scope: Scope): Progress {
  return rewrite(board, progress, scope, (square) =>
    isWrong(square, progress) ? [progress.letters.charAt(square.index), MARKS.wrong] : null,
  );
}

/** A letter that the solver has found does not count as revealed. */
export function reveal(board: Board, progress: Progress, scope: Scope): Progress {
  return rewrite(board, progress, scope, ({ index, answer }) =>
    progress.letters[index] === answer ? null : [answer, MARKS.revealed],
  );
}

/** Space turns. But someone who types "polar bear" means nothing by it, so there it does nothing. */
export function space(board: Board, progress: Progress, typedAt: number | null): Progress {
  const { squares = [], word } = currentSlot(board, progress) ?? {};
  const typed = squares.findIndex(({ index }) => index === typedAt) + 1;
  let letters = 0;
  const breaks = lengthsOf(word?.text ?? '')
    .match(/\d+(?=[,-])/g)
    ?.map((length) => (letters += Number(length)));
  return breaks?.includes(typed) ? progress : turn(board, progress);
}
