// The player of the Solve form and of the web page. Its host gives it a puzzle, and stores its progress.
import { boardOf } from '../../src-shared/crozzle/playing/board';
import { nextWord, previousWord, select, tap } from '../../src-shared/crozzle/playing/cursor';
import { backspace, check, place, reveal, space, type, type Scope } from '../../src-shared/crozzle/playing/entering';
import type { Playable } from '../../src-shared/crozzle/playing/playable';
import { freshProgress, resumed, type Progress } from '../../src-shared/crozzle/playing/progress';
import type { PlayerCommand } from '../../src-shared/crozzle/playing/view';
import { describeCheck, describeMove, HELP } from '../../src-shared/crozzle/playing/wording';
import { announce } from '../controls/announcer';
import { askYesNo, messageBox } from '../controls/message-box';
import { afterKey } from './keys';
import { initializePlayer } from './player.designer';
import { createTextEntry } from './text-entry';

export interface Player {
  readonly element: HTMLElement;
  readonly run: (command: PlayerCommand) => Promise<void>;
  /** Shows progress that was made elsewhere. */
  resume(stored: unknown): void;
  /** Puts the keyboard in the grid. */
  focus(): void;
}

export function createPlayer(playable: Playable, stored: unknown, save: (progress: Progress) => void): Player {
  const board = boardOf(playable);
  let progress = resumed(board, stored);
  /** From before the text that an input method is still composing. */
  let settled = progress;
  /** The square where the last letter was typed, until the next move of another kind. */
  let typedAt: number | null = null;

  function change(next: Progress, note: string | null = null): void {
    const said = note ?? describeMove(board, playable.kind, progress, next);
    progress = next;
    controls.show(progress, note);
    controls.scrollToCursor();
    if (said) announce(said);
    save(progress);
  }

  function move(next: Progress, note?: string): void {
    typedAt = null;
    change(next, note);
    entry.settle();
  }

  function resume(latest: unknown): void {
    progress = resumed(board, latest);
    controls.show(progress);
    entry.settle();
  }

  function enter(text: string): void {
    if (text === ' ') return move(space(board, progress, typedAt));
    typedAt = progress.at;
    change(type(board, settled, text));
  }

  function focus(): void {
    entry.input.focus({ preventScroll: true });
  }

  function moveInGrid(next: Progress, note?: string): void {
    focus();
    move(next, note);
  }

  const entry = createTextEntry({
    onText: enter,
    onBackspace: () => move(backspace(board, settled)),
    onSettled: () => (settled = progress),
  });

  const controls = initializePlayer(playable, board, entry.input, {
    run,
    tap: (square) => moveInGrid(tap(board, progress, square)),
    chooseClue: (slot) => moveInGrid(select(progress, slot)),
    chooseWord({ word }) {
      const placed = place(board, progress, word.answer);
      move(placed ?? progress, placed ? undefined : `${word.text} does not fit there.`);
    },
    pressLetter: (letter) => move(type(board, progress, letter)),
    previousWord: () => move(previousWord(board, progress)),
    nextWord: () => move(nextWord(board, progress)),
  });

  function checkIn(scope: Scope): void {
    move(check(board, progress, scope), describeCheck(board, progress, scope));
  }

  const commands: Readonly<Record<PlayerCommand, () => unknown>> = {
    'check-letter': () => checkIn('letter'),
    'check-word': () => checkIn('word'),
    'check-all': () => checkIn('all'),
    'reveal-letter': () => move(reveal(board, progress, 'letter')),
    'reveal-word': () => move(reveal(board, progress, 'word')),
    'reveal-all': async () =>
      (await askYesNo('Reveal All', 'Show the whole solution?')) && move(reveal(board, progress, 'all')),
    'start-again': async () =>
      (await askYesNo('Start Again', 'Clear the grid and start again?')) && move(freshProgress(board)),
    help: () => messageBox('How to Solve', HELP),
  };

  async function run(command: PlayerCommand): Promise<void> {
    // The app's menu stays within reach while a question is open.
    if (document.querySelector('dialog[open]')) return;
    const cameByKeyboard = controls.toolbar.contains(document.activeElement);
    await commands[command]();
    if (cameByKeyboard) focus();
  }

  entry.input.addEventListener('keydown', (event) => {
    // Safari ends a composition before it sends the key that ended it, but marks that key with this code.
    const isForInputMethod = event.isComposing || event.keyCode === 229;
    if (isForInputMethod || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') controls.toolbar.querySelector('button')?.focus();
    const next = afterKey(board, progress, event);
    if (!next) return;
    event.preventDefault();
    move(next);
  });
  entry.input.addEventListener('focus', () => announce(describeMove(board, playable.kind, null, progress)));

  controls.show(progress);
  return { element: controls.element, run, resume, focus };
}
