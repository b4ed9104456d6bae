// The cursor's clue, which stays in view with the grid. A fill-in shows the words that are left of that length.
import type { Board, Slot } from '../../src-shared/crozzle/playing/board';
import type { PuzzleKind } from '../../src-shared/crozzle/sheet/worksheet';
import { currentSlot, placedAnswers, type Progress } from '../../src-shared/crozzle/playing/progress';
import { clueOf, nameOf } from '../../src-shared/crozzle/playing/wording';
import { element, panel, setText } from '../controls/element';

/** More would crowd the grid out. The list has them all. */
const MOST_WORDS_SHOWN = 12;

export interface ClueBar {
  readonly element: HTMLElement;
  readonly previous: HTMLButtonElement;
  readonly next: HTMLButtonElement;
  show(progress: Progress): void;
}

export function createClueBar(board: Board, kind: PuzzleKind): ClueBar {
  const stepButton = (label: string, sign: string): HTMLButtonElement =>
    element('button', { type: 'button', 'aria-label': label, title: label }, sign);
  const [previous, next] = [stepButton('Previous word', '‹'), stepButton('Next word', '›')];
  const [name, clue] = [element('b'), element('span', { dir: 'auto' })];

  function wordsLeftFor({ squares }: Slot, progress: Progress): string {
    const placed = placedAnswers(board, progress);
    const left = board.listed.filter((slot) => slot.squares.length === squares.length && !placed.has(slot));
    const texts = left.slice(0, MOST_WORDS_SHOWN).map(({ word }) => word.text);
    return texts.join(', ') + (left.length > texts.length ? ` and ${left.length - texts.length} more` : '');
  }

  function show(progress: Progress): void {
    const slot = currentSlot(board, progress);
    setText(name, slot ? nameOf(slot, kind) : '');
    if (!slot) setText(clue, '');
    else setText(clue, kind === 'crossword' ? clueOf(slot.word) : wordsLeftFor(slot, progress));
  }

  const text = element('p', { class: 'current-clue' }, name, ' ', clue);
  return { element: panel('clue-bar', previous, text, next), previous, next, show };
}
