// The squares. Screen readers are told of them through the input instead, which lies on the cursor's square.
import type { Board, Square } from '../../src-shared/crozzle/playing/board';
import type { Playable } from '../../src-shared/crozzle/playing/playable';
import { currentSlot, MARKS, type Progress } from '../../src-shared/crozzle/playing/progress';
import { element, panel } from '../controls/element';

/** In CSS pixels. A grid that would need smaller squares scrolls, so that a finger can always hit one. */
const SQUARE_SIZE = { least: 28, most: 56 };

export interface Grid {
  readonly element: HTMLElement;
  show(progress: Progress): void;
  /** The last square of the cursor's word. */
  wordEnd(): HTMLElement | undefined;
  /** Sizes the squares for this much room. */
  fit(width: number, height: number): void;
}

function placeAt({ style }: HTMLElement, name: 'row' | 'column', square: Square): void {
  style.setProperty(`--${name}`, String(square[name]));
}

function squareElement(square: Square, isNumbered: boolean): HTMLElement {
  const made = panel(square.isGiven ? 'square given' : 'square');
  const started = [square.across, square.down].find((slot) => slot?.squares[0] === square);
  if (started && isNumbered) made.dataset.number = String(started.word.number);
  placeAt(made, 'column', square);
  return made;
}

export function createGrid(
  { crossword: { rows, columns }, kind }: Playable,
  board: Board,
  input: HTMLElement,
  onTap: (square: Square) => void,
): Grid {
  const squares = board.squares.map((square) => squareElement(square, kind === 'crossword'));
  const lines = Array.from({ length: rows }, () => panel('line'));
  for (const { row, index } of board.squares) lines[row]?.append(squares[index] ?? '');
  const picture = element('div', { 'aria-hidden': 'true', translate: 'no' }, ...lines);
  const grid = panel('grid', picture, input);
  grid.style.setProperty('--columns', String(columns));
  grid.style.setProperty('--rows', String(rows));

  picture.addEventListener('click', ({ target }) => {
    const square = board.squares[squares.findIndex((each) => each === target)];
    if (square) onTap(square);
  });

  let shown: Progress | undefined;

  function highlight(progress: Progress, isOn: boolean): void {
    for (const { index } of currentSlot(board, progress)?.squares ?? [])
      squares[index]?.classList.toggle('in-word', isOn);
    squares[progress.at]?.classList.toggle('cursor', isOn);
  }

  function show(progress: Progress): void {
    const { letters, marks, at } = progress;
    squares.forEach((square, index) => {
      if (letters[index] === shown?.letters[index] && marks[index] === shown?.marks[index]) return;
      square.textContent = letters.charAt(index).trim();
      square.classList.toggle('wrong', marks[index] === MARKS.wrong);
      square.classList.toggle('revealed', marks[index] === MARKS.revealed);
    });
    if (shown) highlight(shown, false);
    highlight(progress, true);
    const cursor = board.squares[at];
    if (cursor) for (const name of ['row', 'column'] as const) placeAt(input, name, cursor);
    shown = progress;
  }

  function fit(width: number, height: number): void {
    // Whole pixels keep the lines sharp, and the last line takes one more.
    const fitting = Math.floor(Math.min((width - 1) / columns, (height - 1) / rows));
    grid.style.setProperty('--size', `${Math.max(SQUARE_SIZE.least, Math.min(SQUARE_SIZE.most, fitting))}px`);
  }

  function wordEnd(): HTMLElement | undefined {
    const last = shown && currentSlot(board, shown)?.squares.at(-1);
    return last && squares[last.index];
  }

  return { element: grid, show, wordEnd, fit };
}
