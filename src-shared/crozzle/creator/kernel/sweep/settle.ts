// Lists the ways to settle the cell in hand. The rules of spacing and crossing are all here.
import { BLANK, DOWN_SHIFT, SPENT, UNDECIDED } from '../../sweep/layout';
import { crossingGain, rules } from '../rules';
import { lengths, letterOf, ownPoints } from '../word-index';
import { beginAcrossWords } from './across';
import { ALL_COLUMNS, changedColumns, revalueColumns } from './columns';
import { bar, changeOfTerms, height, offer, row } from './cursor';
import { Draft } from './draft';
import { gains } from './gains';
import * as rows from './rows';
import { CROSSED, PASSED, PENDING } from './rows';
import { ENDED, firstSign, OPEN, restOf, tailOfLetter } from './tails';
import * as sets from './word-sets';

/** In points: what a down word may gain by the columns, and then by an across word from its first letter. */
const COLUMNS_MARGIN: f32 = 8;
const ACROSS_MARGIN: f32 = 24;

const FITTING = memory.data(sets.SET_BYTES, 16);
const child = new Draft();
const withDownWord = new Draft();

/** The child differs from the parent down to `last`. Without a new word, its columns seldom gain. */
function offerChild(parent: Draft, last: i32): void {
  child.key += changeOfTerms(parent, child, last);
  if (child.key <= bar) return;
  revalueColumns(child, changedColumns(parent, child, row) | changedColumns(parent, child, last));
  if (child.key > bar) offer(child);
}

/** Under the end of a down word, or under a letter that is in none, a blank must come. */
function keepBlank(draft: Draft, at: i32): void {
  if (draft.at(at) === OPEN) draft.put(at, ENDED);
}

function leaveBlank(parent: Draft): void {
  child.copy(parent);
  child.put(row, PASSED | OPEN);
  offerChild(parent, row);
}

/** The cell's letter is in an across word alone: one that runs through it, or one that begins there. */
function settleAcrossOnly(parent: Draft): void {
  const contents = parent.at(row);
  const endsUncrossed = restOf[rows.tailOf(contents)] === ENDED && rows.crossingsOf(contents) === 0;
  if (endsUncrossed || rows.isLetter(rows.signHere(parent.at(row + 1)))) return;
  child.copy(parent);
  keepBlank(child, row + 1);
  if (contents === OPEN) {
    child.key += changeOfTerms(parent, child, row + 1);
    return beginAcrossWords(child, UNDECIDED, 0);
  }
  child.put(row, rows.passedAlone(contents));
  offerChild(parent, row + 1);
}

/** Tells the down word's later letters of a new crossing, and returns the last row that changed. */
function crossDownWord(draft: Draft): i32 {
  const wasCrossed = rows.crossingsOf(draft.at(row)) !== 0;
  let last = row;
  if (wasCrossed && !rows.limitsCrossings()) return last;
  for (let at = row + 1; !rows.isAhead(draft.at(at)); at++) {
    if ((draft.at(at) & PENDING) === 0) continue;
    draft.put(at, wasCrossed ? PASSED | ENDED : draft.at(at) | CROSSED);
    last = at;
  }
  return last;
}

/** The cell lies in a down word. An across word must begin there if that is the down word's last chance to cross. */
function settleCovered(parent: Draft): void {
  const contents = parent.at(row);
  if (contents & PASSED) {
    if (parent.key > bar) offer(parent);
    return;
  }
  if ((contents & CROSSED) | (parent.at(row + 1) & PENDING)) {
    child.copy(parent);
    child.put(row, PASSED | ENDED);
    offerChild(parent, row);
  }
  const letter: i32 = firstSign[rows.tailOf(contents)];
  child.copy(parent);
  const last = crossDownWord(child);
  child.score += crossingGain[letter];
  child.key += (crossingGain[letter] as f32) + (last > row ? changeOfTerms(parent, child, last) : 0);
  beginAcrossWords(child, letter, CROSSED);
}

/** Gives the draft its rows, score and key, unless the word would cross too many others. */
function layDownWord(parent: Draft, word: i32): bool {
  const end = row + lengths[word];
  let crossed = 0;
  for (let at = row; at < end; at++) crossed += (parent.at(at) !== OPEN) as i32;
  if (crossed > rules.maxCrossings) return false;
  const draft = withDownWord;
  let ofCrossings = 0;
  draft.copy(parent);
  for (let at = row; at < end; at++) {
    const letter = letterOf(word, at - row);
    if (parent.at(at) !== OPEN) {
      draft.put(at, rows.passedCrossed(parent.at(at)));
      ofCrossings += crossingGain[letter];
    } else if (crossed === rules.maxCrossings) draft.put(at, PASSED | ENDED);
    else draft.put(at, PENDING | (crossed > 0 ? CROSSED : 0) | tailOfLetter(letter));
  }
  keepBlank(draft, end);
  draft.score += ownPoints[word] + ofCrossings;
  draft.key += gains[word] + (ofCrossings as f32) + changeOfTerms(parent, draft, end);
  return true;
}

/** Words come from short to long, so after one that crosses too many, all do. */
function beginDownWords(parent: Draft): void {
  sets.intersect(FITTING, parent.free, sets.noLongerThan(height - row));
  for (let at = row; at < height; at++) {
    sets.intersect(FITTING, FITTING, sets.accepting(at - row, rows.signHere(parent.at(at))));
  }
  for (let word = sets.firstWordFrom(FITTING, 0); word !== sets.NO_WORD && layDownWord(parent, word);) {
    const shortfall = bar - COLUMNS_MARGIN - withDownWord.key;
    if (shortfall < 0) {
      withDownWord.move = (word + 1) << DOWN_SHIFT;
      sets.toggleWord(withDownWord.free, word);
      revalueColumns(withDownWord, ALL_COLUMNS);
      if (withDownWord.key > bar - ACROSS_MARGIN) settleCovered(withDownWord);
    }
    word = sets.firstWordFrom(FITTING, word + 1);
  }
}

export function settleCell(parent: Draft): void {
  if (!rows.isAhead(parent.at(row))) return settleCovered(parent);
  const sign = rows.signHere(parent.at(row));
  if (!rows.isLetter(sign)) leaveBlank(parent);
  if (sign === BLANK) return;
  settleAcrossOnly(parent);
  if (sign !== SPENT) beginDownWords(parent);
}
