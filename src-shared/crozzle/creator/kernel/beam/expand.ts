// Expands one state of the beam: finds its children, and hands over those that beat their pruning thresholds.
// This is step 4 of ../../beam/search.ts, and where nearly all the time goes.
import { MOST_PLACED } from '../../beam/layout';
import { lowest, span } from '../bits';
import { acrossAt, alongAt, board, letters, masksOf } from '../board';
import {
  crossingMerit,
  dropPlacementsFrom,
  listing,
  listPlacements,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { crossingGain, LETTERS } from '../rules';
import { ACROSS, DOWN, lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths, letterOf, wordList } from '../word-index';
import { addLaidChild, addUnlaidChild, beginChildren, best, parent, recordIfBest, thresholdOf } from './children';
import {
  bucketOfChild,
  estimateWithoutLetters,
  extraGroupsWith,
  gainOf,
  prepareEstimates,
  prepareLine,
} from './estimate';
import { forgetUsualPotentials, potentialOfLetters, usualPotentialOfLetters } from './estimate-letters';
import { evaluateChild, evaluateParent, forgetBlend } from './evaluation';
import { parameters, prices } from './model';
import { anchorsIn, lineAt } from './notes';
import { indexPotentials } from './potential';
import {
  areaAddedBy,
  bucketOfState,
  createState,
  filled,
  firstSlot,
  flanked,
  gridLength,
  hasOneWord,
  layers,
  pop,
  push,
  slotOfMove,
  stack,
  wordOfMove,
} from './state';

/** With many hundreds of words, one state's open pairs can be covered in more ways than there is time for. */
const MOST_LAID_FOR_STATE = 1000;

/** What each kind of work costs, by a profile. Listing one hook costs 1. */
const EFFORT_OF_EXPANSION = 120;
const EFFORT_OF_EVALUATION = 27;
const EFFORT_OF_WORD = 6;

@unmanaged
class Work {
  /** It wraps around, so only differences count. */
  effort: i32;
  /** For the state in hand. */
  wordsLaid: i32;
  /** The slot of the first that `countOpenPairs` found. */
  firstPair: i32;
}

const work = fixedRecord<Work>();

/** The moves of the state to load, after the locked words. The host writes them. */
export const path = fixedArray<i32>(MOST_PLACED);

/**
 * Expands the state of the first `length` moves of `path`, and returns how many children it hands over.
 * Its last `newWords` were added to its parent. `cutoff` is the lowest evaluation that its bucket kept, and
 * `parentMargin` is how far its parent lay above the cutoff of its own bucket.
 */
export function expandState(length: i32, newWords: i32, cutoff: f32, parentMargin: f32): i32 {
  // Step 4.1. Evaluate the state. It competed with an estimate, whose error so never builds up.
  const margin = loadState(length) - cutoff;
  work.effort += EFFORT_OF_EXPANSION;
  work.wordsLaid = 0;
  beginChildren(margin);
  prepareEstimates();

  // Step 4.2. Generate moves, with move-order pruning (0.2 to 0.8% of the score). Two words that do not cross can be
  // laid either way round, and the way with the better one first is the one that survives. So a move that crosses only
  // older words matters only if the state could afford a second step like its last. Where no cutoff is known the sum
  // is no number, and every move is tried.
  const lastStep = margin - parentMargin;
  const skipsOlderWords = margin + lastStep < parameters.orderMargin;
  if (stack.depth === 0) tryFirstWords();
  else if (length === 0 && countOpenPairs() > 0) coverFirstPair(Infinity);
  else if (length === 0 || (!hasOneWord() && !skipsOlderWords)) crossAnyWord();
  else for (let depth = parent.depth - newWords + 1; depth <= parent.depth; depth++) crossWordOf(layers[depth].move);

  assert(stack.depth === parent.depth && listing.count === 0, 'An expansion left words on the board or in the listing');
  return parent.childCount;
}

/** Takes one move through the remaining steps. */
function tryPlacement(placement: i32): void {
  if (!fitsGrid(placement)) return;
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const bucket = bucketOfChild(placement);

  // Step 4.3. Estimate the child roughly, without laying its word: its letters get their usual potential.
  const withoutLetters = estimateWithoutLetters(placement, bucket);
  const roughEstimate = withoutLetters + usualPotentialOfLetters(word, positionOf(slot));

  // Step 4.4. Compound moves. A word that makes open pairs is no child until further words cover them.
  const openPairs = placementOpenPairs[placement];
  if (openPairs > 0) return layAndCover(placement, roughEstimate, bucket, openPairs);

  // Step 4.5. Keep the best crozzle. Every child in one group is a valid one, however poor its prospects.
  if (beatsBest(placement)) {
    push(word, slot);
    recordIfBest();
    pop();
  }

  // Step 4.6. Lazy evaluation: most children lie so far below the threshold that the rough estimate settles it.
  const threshold = thresholdOf(bucket);
  if (roughEstimate + parameters.lazyMargin <= threshold) return;

  // Step 4.7. Finish the estimate, from the words that are really free, and hand the child over if it is good enough.
  const estimate = withoutLetters + potentialOfLetters(word, positionOf(slot));
  if (estimate > threshold) addUnlaidChild(word, slot, estimate, bucket, board.score + (gainOf(placement) as i32));
}

// Move generation.

function tryFirstWords(): void {
  for (let word = 0; word < wordList.count; word++) {
    for (let direction = ACROSS; direction <= DOWN; direction++) {
      if (lengths[word] > gridLength[direction]) continue;
      push(word, firstSlot(direction));
      tryLaidChild();
      pop();
    }
  }
}

function crossAnyWord(): void {
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    for (let line = stack.top.low(direction ^ 1), last = stack.top.high(direction ^ 1); line <= last; line++) {
      for (let anchors = anchorsIn(lineAt(direction, line)); anchors !== 0; anchors &= anchors - 1) {
        listPlacements(slotAt(direction, line, lowest(anchors)), parameters.mostCoveringWords, true);
      }
      tryListedLine();
    }
  }
}

function crossWordOf(move: i32): void {
  const first = slotOfMove(move);
  for (let offset = 0, length = lengths[wordOfMove(move)]; offset < length; offset++) {
    listPlacements((first + offset * stride(first)) ^ 1, parameters.mostCoveringWords, false);
    tryListedLine();
  }
}

/** The listed placements all lie on one line, and so share most of their estimates. */
function tryListedLine(): void {
  const end = listing.count;
  if (end === 0) return;
  prepareLine();
  for (let placement = 0; placement < end; placement++) tryPlacement(placement);
  dropPlacementsFrom(0);
}

/** A floating crozzle has room on both sides, so a word can be listed that is longer than the grid. */
function fitsGrid(placement: i32): bool {
  return lengths[placementWords[placement]] <= gridLength[placementSlots[placement] & 1];
}

function beatsBest(placement: i32): bool {
  return gainOf(placement) > ((best.score - board.score) as f32) && extraGroupsWith(placement) === 0;
}

/** For a child that is on the board: a first word, or a compound move. These get a full evaluation. */
function tryLaidChild(): void {
  recordIfBest();
  work.effort += EFFORT_OF_EVALUATION;
  const evaluation = evaluateChild(parent.depth);
  if (evaluation > thresholdOf(bucketOfState())) addLaidChild(evaluation);
}

// Compound moves: a depth-first search for the words that cover all open pairs.

/** `estimate` counts this word, and none of the words that will cover the `openPairs` that there are with it. */
function layAndCover(placement: i32, estimate: f32, bucket: i32, openPairs: i32): void {
  if (work.wordsLaid >= MOST_LAID_FOR_STATE) return;
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  // Futility pruning: give up if even a generous allowance for the covering words would not reach the threshold.
  const allowance =
    parameters.openPairAllowance * (openPairs as f32) +
    parameters.pairPointsAllowance * (pointsOfPairs(word, slot) as f32);
  if (allowance < thresholdOf(bucket) - estimate && !beatsBest(placement)) return;
  work.wordsLaid++;
  work.effort += EFFORT_OF_WORD;
  push(word, slot);
  // Even where `openPairs` is 0, since two pairs in one line were counted as one.
  coverFirstPair(estimate);
  pop();
}

/** Those beside the new words. Only the root may have others, which its locked words make. */
function countOpenPairs(): i32 {
  let pairs = 0;
  for (let depth = parent.depth === stack.rootDepth ? 1 : parent.depth + 1; depth <= stack.depth; depth++) {
    const slot = slotOfMove(layers[depth].move);
    const direction = (slot & 1) ^ 1;
    const end = positionOf(slot) + lengths[wordOfMove(layers[depth].move)];
    for (let line = positionOf(slot); line < end; line++) {
      const uncrossed = acrossAt(masksOf(direction, line)) & ~alongAt(masksOf(direction, line));
      const paired = uncrossed & (uncrossed >> 1);
      if (paired === 0) continue;
      const pair = slotAt(direction, line, lowest(paired));
      if (pairs === 0) work.firstPair = pair;
      if (pairs === 0 || pair !== work.firstPair) pairs++;
    }
  }
  return pairs;
}

/** Tries every word that would cover the first open pair. */
function coverFirstPair(estimate: f32): void {
  const pairs = countOpenPairs();
  if (pairs === 0) return tryLaidChild();

  const wordsLeft = parameters.mostCoveringWords - (stack.depth - parent.depth - 1);
  if (pairs > wordsLeft) return;
  const first = listing.count;
  listPlacements(work.firstPair, wordsLeft - pairs, false);
  for (let placement = first, end = listing.count; placement < end; placement++) {
    if (!fitsGrid(placement)) continue;
    const word = placementWords[placement];
    // The parent's notes know nothing of the words just laid, so a covering word's estimate is crude.
    const withWord = estimate + parameters.coveringWordAllowance + gainOf(placement) + prices[word];
    const bucket = bucketOfState() + areaAddedBy(word, placementSlots[placement]) + 1;
    layAndCover(placement, withWord, bucket, pairs - 1 + placementOpenPairs[placement]);
  }
  dropPlacementsFrom(first);
}

/** What the crossings would score that cover the open pairs which this word makes. */
function pointsOfPairs(word: i32, first: i32): i32 {
  const direction = first & 1;
  const line = lineOf(first);
  const start = positionOf(first);
  const aside = stride(first ^ 1);
  let points = 0;
  let paired = span(start, lengths[word]) & flanked(direction, line) & ~filled(direction, line);
  for (; paired !== 0; paired &= paired - 1) {
    const slot = first + (lowest(paired) - start) * stride(first);
    points += crossingGain[letterOf(word, lowest(paired) - start)];
    points += crossingGain[letters[(slot - aside) >> 1]] + crossingGain[letters[(slot + aside) >> 1]];
  }
  return points;
}

// What else the host calls.

/** After the words are indexed and their letters have classes. */
export function createBeam(rows: i32, columns: i32): void {
  createState(rows, columns);
  indexPotentials();
  for (let letter = 0; letter < LETTERS; letter++) crossingMerit[letter] = crossingGain[letter] as f32;
}

/** Returns the state's evaluation. States that follow one another are mostly close relatives, so few words change. */
export function loadState(length: i32): f32 {
  const root = stack.rootDepth;
  let shared = 0;
  while (shared < min(length, stack.depth - root) && layers[root + shared + 1].move === path[shared]) shared++;
  while (stack.depth > root + shared) pop();
  for (let k = shared; k < length; k++) push(wordOfMove(path[k]), slotOfMove(path[k]));
  return evaluateParent();
}

/** Drops the tables that were made from the words' old prices and demand. */
export function forgetPrices(): void {
  assert(stack.depth === stack.rootDepth, 'Prices changed under the words on the board');
  forgetBlend();
  forgetUsualPotentials();
}

/** The work done so far, by which iterations are sized without a clock. Only differences count. */
export function beamEffort(): i32 {
  return work.effort + listing.effort;
}
