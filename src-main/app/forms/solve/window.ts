import type { BrowserWindow } from 'electron';
import type { Crossword } from '../../../../src-shared/crozzle/crossword';
import { playableOf, type PlayOptions } from '../../../../src-shared/crozzle/playing/playable';
import type { KeyedPuzzle } from '../../../../src-shared/crozzle/playing/web-page';
import type { PuzzleKind } from '../../../../src-shared/crozzle/sheet/worksheet';
import { keyed } from '../../../files/puzzle-key';
import { warnOfStoredFile } from '../../shell/data-folder';
import { answerRequests, send } from '../../shell/ipc';
import { isOpen } from '../../shell/is-open';
import { bringForward, createFormWindow } from '../../shell/windows';
import { withOpened } from './attempts';
import { attachSolveMenu } from './menu';
import { attemptStore } from './store';

const FRAME = { form: 'solve', width: 960, height: 680, minWidth: 380, minHeight: 320 } as const;

const store = attemptStore();
let current: BrowserWindow | undefined;

function createSolve(): BrowserWindow {
  const window = createFormWindow(FRAME);
  store.onTrouble = (detail) => void warnOfStoredFile(window, 'There is trouble with your stored puzzles.', detail);
  answerRequests(window, 'solve', {
    'solve:view'() {
      store.reportTrouble();
      return store.attempts[0] ?? null;
    },
    'solve:progress': ({ key, progress }) =>
      store.keep(store.attempts.map((attempt) => (attempt.key === key ? { ...attempt, progress } : attempt))),
  });
  return window;
}

/** Shows the puzzle that was solved last. */
export function resumeSolve(): void {
  if (!current || !isOpen(current)) current = createSolve();
  attachSolveMenu(current, store.attempts, open);
  bringForward(current);
}

function open(puzzle: KeyedPuzzle): void {
  store.keep(withOpened(store.attempts, puzzle));
  if (current) send(current, 'solve:changed', store.attempts[0] ?? null);
  resumeSolve();
}

/** Shows the puzzle in the one Solve form, with whatever progress has been made on it before. */
export function openSolve(crossword: Crossword, kind: PuzzleKind, options?: PlayOptions): void {
  open(keyed(playableOf(crossword, kind, options)));
}
