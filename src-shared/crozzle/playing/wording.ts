// What the player says, on the screen and to a screen reader.
import { plural } from '../../plural';
import type { NumberedWord } from '../crossword';
import { lengthsOf } from '../letters';
import { BLANK, type Direction } from '../puzzle';
import type { PuzzleKind } from '../sheet/worksheet';
import type { Board, Slot } from './board';
import { isWrong, squaresIn, type Scope } from './entering';
import { currentSlot, isFilled, isSolved, MARKS, textIn, type Progress } from './progress';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { across: 'Across', down: 'Down' };
export const SCOPE_NAMES: Readonly<Record<Scope, string>> = { letter: 'Letter', word: 'Word', all: 'All' };

export function clueOf({ clue, text }: NumberedWord): string {
  return `${clue ?? ''}\u00A0${lengthsOf(text)}`;
}

/** A fill-in has no numbers. */
export function nameOf({ word, squares }: Slot, kind: PuzzleKind): string {
  const direction = DIRECTION_NAMES[word.direction];
  return kind === 'crossword' ? `${word.number} ${direction}` : `${direction}, ${plural(squares.length, 'letter')}`;
}

function spoken(letter: string): string {
  return letter === BLANK ? 'blank' : letter;
}

function describeSlot(slot: Slot, progress: Progress, kind: PuzzleKind): string {
  const { row, column } = slot.word;
  const about = kind === 'crossword' ? clueOf(slot.word) : `From row ${row + 1}, column ${column + 1}`;
  const text = textIn(slot, progress);
  const soFar = text.trim() === '' ? 'Empty' : text.split('').map(spoken).join(', ');
  return `${nameOf(slot, kind)}. ${about}. ${soFar}.`;
}

function describeSquare(board: Board, progress: Progress): string {
  const { at, letters, marks } = progress;
  const squares = currentSlot(board, progress)?.squares;
  const notes = [
    spoken(letters.charAt(at)),
    board.squares[at]?.isGiven && 'given',
    marks[at] === MARKS.wrong && 'wrong',
    marks[at] === MARKS.revealed && 'revealed',
  ];
  const place = squares && `Letter ${squares.findIndex(({ index }) => index === at) + 1} of ${squares.length}`;
  return `${place ?? 'A letter by itself'}: ${notes.filter(Boolean).join(', ')}.`;
}

export function describeCheck(board: Board, progress: Progress, scope: Scope): string {
  const squares = squaresIn(board, progress, scope);
  const empty = squares.filter(({ index }) => progress.letters[index] === BLANK).length;
  const wrong = squares.filter((square) => isWrong(square, progress)).length;
  if (empty === squares.length) return 'There is nothing to check yet.';
  if (scope === 'letter') return `This letter is ${wrong > 0 ? 'wrong' : 'right'}.`;
  if (wrong > 0) return `${plural(wrong, 'letter')} ${wrong === 1 ? 'is' : 'are'} wrong, and marked in the corner.`;
  return empty === 0 && scope === 'word' ? 'This word is right.' : 'No mistakes so far.';
}

export function describeCount(board: Board, progress: Progress): string {
  return `${board.slots.filter((slot) => isFilled(slot, progress)).length} of ${plural(board.slots.length, 'word')}`;
}

/** What there is to say of a full grid. Null while a square is empty. */
export function describeEnd(board: Board, progress: Progress): string | null {
  if (progress.letters.includes(BLANK)) return null;
  if (!isSolved(board, progress)) return 'The grid is full, but something is wrong. Check can show where.';
  const revealed = progress.marks.split(MARKS.revealed).length - 1;
  return revealed === 0 ? 'Solved! Every word is right.' : `Solved, with ${plural(revealed, 'letter')} revealed.`;
}

/** For a screen reader: the end as it comes, a word as the cursor enters it, or else the cursor's square. */
export function describeMove(board: Board, kind: PuzzleKind, before: Progress | null, after: Progress): string {
  const hasChanged = before?.letters !== after.letters;
  const slot = currentSlot(board, after);
  const end = hasChanged && describeEnd(board, after);
  if (end && before) return end;
  const isRewritten = hasChanged && before?.marks !== after.marks && before?.at === after.at;
  const isNew = !before || isRewritten || slot !== currentSlot(board, before);
  return [end, slot && isNew && describeSlot(slot, after, kind), describeSquare(board, after)]
    .filter(Boolean)
    .join(' ');
}

export const HELP = [
  'Choose a square or a clue, and type the whole word. Backspace goes back.',
  'Space, or a second tap, turns between across and down. The arrow keys move.',
  'Tab goes to the next word, and Enter to the next that is not filled in. Escape leaves the grid for the buttons.',
  'Where the words are listed, choosing one puts it in the grid.',
  'Check marks the corner of each wrong letter. Reveal shows the right ones, each with a dot.',
].join('\n');
