// The keys that type nothing. Text, and so Space, comes through text-entry.ts.
import type { Board } from '../../src-shared/crozzle/playing/board';
import {
  arrow,
  neighbouringSlot,
  nextWord,
  previousWord,
  select,
  toWordEnd,
} from '../../src-shared/crozzle/playing/cursor';
import { backspace, clear } from '../../src-shared/crozzle/playing/entering';
import type { Progress } from '../../src-shared/crozzle/playing/progress';

/** Undefined leaves the key to the browser, as with Tab at either end of the words. */
export function afterKey(board: Board, progress: Progress, { key, shiftKey }: KeyboardEvent): Progress | undefined {
  switch (key) {
    case 'ArrowLeft':
      return arrow(board, progress, 'across', -1);
    case 'ArrowRight':
      return arrow(board, progress, 'across', 1);
    case 'ArrowUp':
      return arrow(board, progress, 'down', -1);
    case 'ArrowDown':
      return arrow(board, progress, 'down', 1);
    case 'Home':
      return toWordEnd(board, progress, -1);
    case 'End':
      return toWordEnd(board, progress, 1);
    case 'Backspace':
      return backspace(board, progress);
    case 'Delete':
      return clear(board, progress);
    case 'Enter':
      return (shiftKey ? previousWord : nextWord)(board, progress);
    case 'Tab': {
      const slot = neighbouringSlot(board, progress, shiftKey ? -1 : 1);
      return slot && select(progress, slot);
    }
    default:
      return undefined;
  }
}
