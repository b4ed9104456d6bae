import type { Board, Slot, Square } from '../../src-shared/crozzle/playing/board';
import type { Playable } from '../../src-shared/crozzle/playing/playable';
import type { Progress } from '../../src-shared/crozzle/playing/progress';
import type { PlayerCommand } from '../../src-shared/crozzle/playing/view';
import { describeCount, describeEnd } from '../../src-shared/crozzle/playing/wording';
import { onClick } from '../controls/button';
import { element, panel, setText, uniqueId } from '../controls/element';
import { createClueBar } from './clue-bar';
import { createGrid } from './grid';
import { createLetterKeys } from './letter-keys';
import { createClueList, createWordList } from './lists';
import { createToolbar } from './toolbar';

/** What a click or a tap may ask for. */
export interface Actions {
  readonly run: (command: PlayerCommand) => unknown;
  readonly tap: (square: Square) => void;
  readonly chooseClue: (slot: Slot) => void;
  readonly chooseWord: (slot: Slot) => void;
  readonly pressLetter: (letter: string) => void;
  readonly previousWord: () => void;
  readonly nextWord: () => void;
}

export interface PlayerControls {
  readonly element: HTMLElement;
  readonly toolbar: HTMLElement;
  /** Without a note, the status line counts the words. */
  show(progress: Progress, note?: string | null): void;
  scrollToCursor(): void;
}

/** In pixels: room for a long clue's extra line, or for the finish, without the grid having to scroll. */
const SPARE_HEIGHT = 22;
const NEAREST = { block: 'nearest', inline: 'nearest' } as const;

export function initializePlayer(
  playable: Playable,
  board: Board,
  input: HTMLElement,
  actions: Actions,
): PlayerControls {
  const { crossword, kind, instruction } = playable;
  const heading = element('h1', { dir: 'auto' }, crossword.title);
  const header = panel('heading', heading, element('p', { dir: 'auto' }, instruction));
  const toolbar = createToolbar(actions.run);
  const bar = createClueBar(board, kind);
  let wasTapped = false;
  const grid = createGrid(playable, board, input, (square) => {
    wasTapped = true;
    actions.tap(square);
  });
  const gridBox = panel('grid-box', grid.element);
  const status = element('p', { class: 'status' });
  const hint = element('p', { id: uniqueId(), hidden: '' }, 'Tab goes to the next word, and Escape leaves the grid.');
  const stage = panel('stage', bar.element, createLetterKeys(board, actions.pressLetter), gridBox, status, hint);
  const lists = [
    ...(kind === 'crossword' ? [createClueList(board, actions.chooseClue)] : []),
    ...(board.listed.length > 0 ? [createWordList(board, kind === 'fill-in', actions.chooseWord)] : []),
  ];
  const listsBox = panel('lists', ...lists.map((list) => list.element));
  const root = element('main', { class: 'player' }, header, toolbar, stage, listsBox);

  input.setAttribute('aria-label', 'Grid');
  input.setAttribute('aria-describedby', hint.id);
  onClick(bar.previous, actions.previousWord);
  onClick(bar.next, actions.nextWord);
  // The input keeps the focus, or a phone would put its keyboard away at each tap.
  root.addEventListener('mousedown', (event) => event.preventDefault());
  root.addEventListener('pointerdown', ({ pointerType }) => {
    if (pointerType === 'mouse') input.focus({ preventScroll: true });
  });

  const isSideBySide = (): boolean => getComputedStyle(root).display === 'grid';
  let listed: HTMLElement | undefined;

  function show(progress: Progress, note: string | null = null): void {
    grid.show(progress);
    bar.show(progress);
    [listed] = lists.map((list) => list.show(progress));
    setText(status, note ?? describeEnd(board, progress) ?? `${describeCount(board, progress)} filled in`);
    stage.classList.toggle('solved', progress.letters === board.solution);
  }

  function scrollToCursor(): void {
    // Under the grid, the lists scroll with it, and the grid matters more.
    if (isSideBySide()) listed?.scrollIntoView(NEAREST);
    // After a tap the grid holds still, so that a second tap hits the same square.
    if (!wasTapped) grid.wordEnd()?.scrollIntoView(NEAREST);
    wasTapped = false;
    stage.scrollIntoView(NEAREST);
    input.scrollIntoView(NEAREST);
  }

  // A phone's keyboard, too, changes the player's size as it comes up.
  new ResizeObserver(() => {
    grid.fit(gridBox.clientWidth, isSideBySide() ? gridBox.offsetHeight - SPARE_HEIGHT : Infinity);
    if (document.activeElement === input) scrollToCursor();
  }).observe(root);

  return { element: root, toolbar, show, scrollToCursor };
}
