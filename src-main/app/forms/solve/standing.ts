import { boardOf } from '../../../../src-shared/crozzle/playing/board';
import { isSolved, resumed } from '../../../../src-shared/crozzle/playing/progress';
import { describeCount } from '../../../../src-shared/crozzle/playing/wording';
import { excerpt } from '../../../../src-shared/crozzle/text';
import { latestAttempt } from './store';

/** For the launcher: where the last puzzle stands, unless it is solved. */
export function solvingStanding(): string | null {
  const attempt = latestAttempt();
  if (!attempt) return null;
  const board = boardOf(attempt.playable);
  const progress = resumed(board, attempt.progress);
  return isSolved(board, progress)
    ? null
    : `${excerpt(attempt.playable.crossword.title)}, ${describeCount(board, progress)}`;
}
