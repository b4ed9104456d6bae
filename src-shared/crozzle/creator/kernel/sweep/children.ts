// Lists a state's children: the ways to settle the current cell. Every rule of spacing and crossing is kept here.
//
// The look-ahead is the costly part of an evaluation, so it comes last. A child whose estimate without it lies more
// than a margin below the cutoff is dropped at once, as in a chess program's lazy evaluation.
import { BLANK, MOST_LETTERS, SATURATED, UNDECIDED } from '../../sweep/layout';
import { crossingGain, sharedCrossingLimit } from '../rules';
import { ACROSS, DOWN } from '../slots';
import { lengths, letterOf, ownPoints } from '../word-index';
import { cursor, gains, parameters } from './context';
import { changeOfTerms, termsWith } from './evaluation';
import { expansion, offer } from './frontier';
import { ALL_COLUMNS, cellInNextColumn, changedColumns, NEXT_COLUMN, THIS_COLUMN, updateLookahead } from './lookahead';
import { allowedWords, mustBeginWord } from './locks';
import * as rows from './rows';
import { CROSSED, ENDED, firstSymbol, OPEN, PENDING, restOf, Row, SETTLED } from './rows';
import { Draft } from './state';
import { accepting, NO_WORD, noLongerThan, WordSet } from './word-sets';

// A child is built in up to three stages, each a copy of the one before.
const withDownWord = new Draft();
const child = new Draft();
const withAcrossWord = new Draft();

const downWords = fixedRecord<WordSet>();
const acrossWords = fixedRecord<WordSet>();

export function offerChildren(parent: Draft): void {
  const row = parent.row(cursor.row);
  if (!rows.isUnreached(row)) return continueDownWord(parent);
  const symbol = rows.symbolHere(row);
  if (!rows.isLetter(symbol) && !mustBeginWord(ACROSS) && !mustBeginWord(DOWN)) leaveBlank(parent);
  if (symbol === BLANK) return;
  if (!mustBeginWord(DOWN)) settleAcrossOnly(parent);
  if (symbol !== SATURATED) beginDownWords(parent);
}

/** For `child`, which has no new word and differs from the parent down to `last`. Its look-ahead seldom gains. */
function offerWithoutWord(parent: Draft, last: i32): void {
  child.evaluation += changeOfTerms(parent, child, last);
  if (child.evaluation <= expansion.cutoff) return;
  updateLookahead(child, changedColumns(parent, child, cursor.row) | changedColumns(parent, child, last));
  offer(child);
}

/** Under the end of a down word, or under a letter that is in none, a blank must come. */
function requireBlank(draft: Draft, at: i32): void {
  if (draft.row(at) === OPEN) draft.setRow(at, ENDED);
}

// Case 1. The cell stays blank.

function leaveBlank(parent: Draft): void {
  child.copy(parent);
  child.setRow(cursor.row, SETTLED | OPEN);
  offerWithoutWord(parent, cursor.row);
}

// Case 2. The cell is in an across word alone: one that runs through it, or one that begins there.

function settleAcrossOnly(parent: Draft): void {
  const at = cursor.row;
  const row = parent.row(at);
  const wouldEndUncrossed = restOf[rows.tailOf(row)] === ENDED && rows.crossingsOf(row) === 0;
  const isOpenPair = rows.isLetter(rows.symbolHere(parent.row(at + 1)));
  if (wouldEndUncrossed || isOpenPair) return;
  child.copy(parent);
  requireBlank(child, at + 1);
  if (row === OPEN) {
    child.evaluation += changeOfTerms(parent, child, at + 1);
    return beginAcrossWords(child, UNDECIDED);
  }
  child.setRow(at, rows.settledAlone(row));
  offerWithoutWord(parent, at + 1);
}

// Case 3. A down word begins at the cell. Its first letter is then settled as in case 4.

function beginDownWords(parent: Draft): void {
  const first = cursor.row;
  downWords.copy(parent.free);
  downWords.intersect(allowedWords(DOWN));
  downWords.intersect(noLongerThan(cursor.rowCount - first));
  for (let at = first; at < cursor.rowCount; at++) {
    downWords.intersect(accepting(at - first, rows.symbolHere(parent.row(at))));
  }
  for (let word = downWords.firstFrom(0); word !== NO_WORD; word = downWords.firstFrom(word + 1)) {
    // Words come from short to long, so after one that crosses too many, all do.
    if (!layDownWord(parent, word)) return;
    if (withDownWord.evaluation <= expansion.cutoff - parameters.downWordMargin) continue;
    updateLookahead(withDownWord, ALL_COLUMNS);
    if (withDownWord.evaluation > expansion.cutoff - parameters.acrossStartMargin) continueDownWord(withDownWord);
  }
}

/** Makes `withDownWord`, all but its look-ahead. False if the word would cross too many others. */
function layDownWord(parent: Draft, word: i32): bool {
  const first = cursor.row;
  const end = first + lengths[word];
  let crossings = 0;
  for (let at = first; at < end; at++) crossings += (parent.row(at) !== OPEN) as i32;
  if (crossings > sharedCrossingLimit()) return false;
  const draft = withDownWord;
  let ofCrossings = 0;
  draft.copy(parent);
  for (let at = first; at < end; at++) {
    const letter = letterOf(word, at - first);
    if (parent.row(at) !== OPEN) {
      assert(rows.symbolHere(parent.row(at)) === letter, 'A down word crosses another letter');
      draft.setRow(at, rows.settledCrossed(parent.row(at)));
      ofCrossings += crossingGain[letter];
    } else if (crossings === sharedCrossingLimit()) draft.setRow(at, SETTLED | ENDED);
    else draft.setRow(at, PENDING | (crossings > 0 ? CROSSED : 0) | rows.tailOfLetter(letter));
  }
  requireBlank(draft, end);
  draft.downWord = word;
  draft.free.remove(word);
  draft.score += ownPoints[word] + ofCrossings;
  draft.evaluation += gains[word] + (ofCrossings as f32) + changeOfTerms(parent, draft, end);
  return true;
}

// Case 4. The cell lies in a down word. An across word may begin there, and must if that is its last chance to cross.

function continueDownWord(parent: Draft): void {
  const at = cursor.row;
  const row = parent.row(at);
  if (row & SETTLED) {
    if (!mustBeginWord(ACROSS)) offer(parent);
    return;
  }
  const mayStayUncrossed = (row & CROSSED) !== 0 || (parent.row(at + 1) & PENDING) !== 0;
  if (mayStayUncrossed && !mustBeginWord(ACROSS)) {
    child.copy(parent);
    child.setRow(at, SETTLED | ENDED);
    offerWithoutWord(parent, at);
  }
  const letter: i32 = firstSymbol[rows.tailOf(row)];
  child.copy(parent);
  const last = crossDownWord(child);
  child.score += crossingGain[letter];
  child.evaluation += (crossingGain[letter] as f32) + (last > at ? changeOfTerms(parent, child, last) : 0);
  beginAcrossWords(child, letter);
}

/** Tells the down word's later letters of a new crossing, and returns the last row that changed. */
function crossDownWord(draft: Draft): i32 {
  const wasCrossed = rows.crossingsOf(draft.row(cursor.row)) !== 0;
  let last = cursor.row;
  if (wasCrossed && !rows.limitsCrossings()) return last;
  for (let at = cursor.row + 1; !rows.isUnreached(draft.row(at)); at++) {
    if ((draft.row(at) & PENDING) === 0) continue;
    draft.setRow(at, wasCrossed ? SETTLED | ENDED : draft.row(at) | CROSSED);
    last = at;
  }
  return last;
}

// Across words, for cases 2 and 4.

/** The draft lacks only the word. `symbol` is the down word's letter at which it begins, or UNDECIDED. */
function beginAcrossWords(draft: Draft, symbol: i32): void {
  acrossWords.copy(draft.free);
  acrossWords.intersect(allowedWords(ACROSS));
  acrossWords.intersect(noLongerThan(min(MOST_LETTERS, 1 + cursor.columnsAfter)));
  acrossWords.intersect(accepting(0, symbol));
  if (acrossWords.isEmpty()) return;
  const isCrossing = symbol !== UNDECIDED;
  const flags = isCrossing ? SETTLED | CROSSED : SETTLED;
  const withoutRow = draft.evaluation - termsWith(draft, draft.row(cursor.row));
  beginPreview(draft, isCrossing);
  for (let word = acrossWords.firstFrom(0); word !== NO_WORD; word = acrossWords.firstFrom(word + 1)) {
    const row = flags | rows.tailOfWord[word];
    const estimate = withoutRow + termsWith(draft, row) + gains[word];
    if (estimate <= expansion.cutoff - parameters.acrossWordMargin) continue;
    if (estimate + previewOf(row) <= expansion.cutoff - parameters.previewMargin) continue;
    withAcrossWord.copy(draft);
    withAcrossWord.setRow(cursor.row, row);
    withAcrossWord.acrossWord = word;
    withAcrossWord.free.remove(word);
    withAcrossWord.score += ownPoints[word];
    withAcrossWord.evaluation = estimate;
    updateLookahead(withAcrossWord, ALL_COLUMNS);
    offer(withAcrossWord);
  }
}

// The preview: what an across word would do to the look-ahead of this column and the next. That tells the few good
// words far better than their terms do, and it is cheap, since all words with the same second letter share it.

@unmanaged
class Preview {
  /** Counts the previews, so that a new one forgets all of `previewChanges`. */
  generation: i32;
  staleColumns: i32;
}

const preview = fixedRecord<Preview>();
/** Its evaluation is the change so far. */
const previewDraft = new Draft();
/** By the word's cell in the next column. */
const previewChanges = fixedArray<f32>(256);
const previewGenerations = fixedArray<i32>(256);

function beginPreview(draft: Draft, isCrossing: bool): void {
  preview.generation++;
  // A word that begins at a down word's letter leaves this column as it is.
  preview.staleColumns = isCrossing ? NEXT_COLUMN : THIS_COLUMN | NEXT_COLUMN;
  previewDraft.copy(draft);
  previewDraft.evaluation = 0;
}

/** The change if the cursor's row were `row`. The word itself still counts as free. */
function previewOf(row: Row): f32 {
  const cell = cellInNextColumn(row);
  if (previewGenerations[cell] !== preview.generation) {
    previewDraft.setRow(cursor.row, row);
    updateLookahead(previewDraft, preview.staleColumns);
    preview.staleColumns = NEXT_COLUMN;
    previewGenerations[cell] = preview.generation;
    previewChanges[cell] = previewDraft.evaluation;
  }
  return previewChanges[cell];
}
