// Begins across words at the cell in hand.
import { ACROSS_SHIFT, MOST_LETTERS, UNDECIDED } from '../../sweep/layout';
import { ownPoints } from '../word-index';
import { ALL_COLUMNS, revalueColumns } from './columns';
import { bar, column, length, offer, row, termsWith } from './cursor';
import { Draft } from './draft';
import { gains, nextWorthTrying } from './gains';
import { beginPreview, changeOfNearColumns } from './preview';
import { PASSED, tailInNextColumn } from './rows';
import { firstSign, lettersLeft, restOf, tailOfWord } from './tails';
import { HOPELESS } from './terms';
import * as sets from './word-sets';

/** In points: how much better than another of its length a word's letters may fare. */
const LETTERS_MARGIN: f32 = 6;
/** How much the columns may gain by it. That is much, where its second letter suits a good down word. */
const COLUMNS_MARGIN: f32 = 28;
/** And how much more than the preview shows. */
const PREVIEW_MARGIN: f32 = 6;

const FITTING = memory.data(sets.SET_BYTES, 16);
const PAYERS = memory.data(sets.SET_BYTES, 16);
const child = new Draft();

function listFitting(draft: Draft, sign: i32): void {
  sets.intersect(FITTING, draft.free, sets.noLongerThan(min(MOST_LETTERS, length - column)));
  sets.intersect(FITTING, FITTING, sets.accepting(0, sign));
  for (let tail = tailInNextColumn(draft.at(row - 1)), on = 1; lettersLeft[tail] > 0; tail = restOf[tail]) {
    sets.intersect(FITTING, FITTING, sets.fittingUnder(on++, firstSign[tail]));
  }
  for (let tail = tailInNextColumn(draft.at(row + 1)), on = 1; lettersLeft[tail] > 0; tail = restOf[tail]) {
    sets.intersect(FITTING, FITTING, sets.fittingOver(on++, firstSign[tail]));
  }
}

/** Whether, wherever the new word lies beside another, a free word has the letters to join them. */
function isPayable(draft: Draft): bool {
  let above = tailInNextColumn(draft.at(row - 1));
  let tail = tailInNextColumn(draft.at(row));
  let below = tailInNextColumn(draft.at(row + 1));
  while (lettersLeft[tail] > 0 && (lettersLeft[above] | lettersLeft[below]) > 0) {
    const upper = lettersLeft[above] > 0 ? sets.joining(firstSign[above], firstSign[tail]) : draft.free;
    const lower = lettersLeft[below] > 0 ? sets.joining(firstSign[tail], firstSign[below]) : draft.free;
    sets.intersect(PAYERS, upper, lower);
    if (!sets.overlap(PAYERS, draft.free)) return false;
    above = restOf[above];
    tail = restOf[tail];
    below = restOf[below];
  }
  return true;
}

function offerWord(draft: Draft, word: i32, contents: i32, key: f32): void {
  child.copy(draft);
  child.put(row, contents);
  child.key = key;
  child.score += ownPoints[word];
  child.move |= (word + 1) << ACROSS_SHIFT;
  sets.toggleWord(child.free, word);
  if (!isPayable(child)) return;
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
    // A word that is hopeless by its own letters says nothing of the others.
    const isTypical = keyBeforeGain > keyOfOtherRows + HOPELESS / 2;
    word = nextWorthTrying(
      FITTING,
      word,
      isTypical ? bar - keyBeforeGain - COLUMNS_MARGIN - LETTERS_MARGIN : -Infinity,
    );
  }
}
