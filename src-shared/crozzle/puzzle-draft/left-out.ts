import { rememberLast } from '../../remember-last';
import { boardOf } from '../advice/board';
import { placesFor } from '../advice/places';
import { madeOf, MAKER_RULES, type Made } from '../making/made';
import { BLANK, type Cells } from '../puzzle';

const UNPLACED = 'was not put in this grid, though there is room for it. Another Layout places every word that it can';

/** Those of the words that could join the grid, if it grew. */
function wordsWithRoom(answers: readonly string[], cells: Cells, words: readonly string[]): Set<string> {
  const margin = Math.max(...words.map(({ length }) => length));
  const inset = [...Array<string>(margin).fill(''), ...cells.map((row) => BLANK.repeat(margin) + row)];
  const size = { rows: inset.length + margin, columns: (inset.at(-1)?.length ?? 0) + margin };
  const board = boardOf({ ...size, rules: MAKER_RULES, words: answers }, inset);
  return new Set(words.filter((word) => placesFor(board, word).some(({ crosses }) => crosses)));
}

// The form asks at every key of a clue.
const madeOfJoined = rememberLast((joined: string, cells: Cells): Made => {
  const answers = joined.split(',');
  const made = madeOf(answers, cells);
  if (made.leftOut.length === 0 || cells.length === 0) return made;
  const withRoom = wordsWithRoom(
    answers,
    cells,
    made.leftOut.map(({ answer }) => answer),
  );
  return {
    ...made,
    leftOut: made.leftOut.map((word) => (withRoom.has(word.answer) ? { ...word, reason: UNPLACED } : word)),
  };
});

/** As `madeOf`, for a grid that may have been edited by hand, and so may lack a word for no fault of the word's. */
export function madeOfAny(answers: readonly string[], cells: Cells): Made {
  return madeOfJoined(answers.join(), cells);
}
