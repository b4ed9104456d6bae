// Begins across words at the cell in hand.
import { ACROSS_SHIFT, MOST_LETTERS, UNDECIDED } from '../../sweep/layout';
import { ownPoints } from '../word-index';
import { ALL_COLUMNS, revalueColumns } from './columns';
import { bar, column, length, offer, row, termsWith } from './cursor';
import { Draft } from './draft';
import { gains } from './gains';
import { beginPreview, changeOfNearColumns } from './preview';
import { PASSED } from './rows';
import { tailOfWord } from './tails';
import * as sets from './word-sets';

/** In points: how much the columns may gain by a word. That is much, where its second letter suits a good down word. */
const COLUMNS_MARGIN: f32 = 28;
/** And how much more than the preview shows. */
const PREVIEW_MARGIN: f32 = 6;

const FITTING = memory.data(sets.SET_BYTES, 16);
const child = new Draft();

function listFitting(draft: Draft, sign: i32): void {
  sets.intersect(FITTING, draft.free, sets.noLongerThan(min(MOST_LETTERS, length - column)));
  sets.intersect(FITTING, FITTING, sets.accepting(0, sign));
}

function offerWord(draft: Draft, word: i32, contents: i32, key: f32): void {
  child.copy(draft);
  child.put(row, contents);
  child.key = key;
  child.score += ownPoints[word];
  child.move |= (word + 1) << ACROSS_SHIFT;
  sets.toggleWord(child.free, word);
  revalueColumns(child, ALL_COLUMNS);
  if (child.key > bar) offer(child);
}

/** The draft lacks only the word, which must suit `sign` and will have `flags`. */
export function beginAcrossWords(draft: Draft, sign: i32, flags: i32): void {
  listFitting(draft, sign);
  let word = sets.firstWordFrom(FITTING, 0);
  if (word === sets.NO_WORD) return;
  beginPreview(draft, sign !== UNDECIDED);
  const keyOfOtherRows = draft.key - termsWith(draft, draft.at(row));
  while (word !== sets.NO_WORD) {
    const contents = PASSED | flags | tailOfWord[word];
    const keyBeforeGain = keyOfOtherRows + termsWith(draft, contents);
    const key = keyBeforeGain + gains[word];
    if (key > bar - COLUMNS_MARGIN && key + changeOfNearColumns(contents) > bar - PREVIEW_MARGIN)
      offerWord(draft, word, contents, key);
    word = sets.firstWordFrom(FITTING, word + 1);
  }
}
