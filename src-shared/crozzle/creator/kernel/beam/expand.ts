// Makes the children of a state: each placement that looks good enough, with every way to pay its debts.
import { MOST_PLACED } from '../../beam/records';
import { lowest } from '../bits';
import { acrossAt, alongAt, firstPosition, lastPosition, letters, masksOf, score } from '../board';
import { crossingGain, LETTERS, oneGroup } from '../level';
import { closed, taken, viewWholeLine } from '../line';
import {
  crossingMerit,
  dropPlacementsFrom,
  listingEffort,
  listPlacements,
  MOST_PLACEMENTS,
  placementCount,
  placementDebts,
  placementMerits,
  placementSlots,
  placementWords,
} from '../placements';
import { ACROSS, DOWN, lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths, ownPoints, wordCount } from '../word-index';
import { beginChildren, bestScore, childCount, evaluations, floorAt, offerChild } from './children';
import { evaluateParent, parentDepth } from './evaluation';
import {
  centre,
  createFrame,
  endsInLoneWord,
  layers,
  now,
  placed,
  pop,
  push,
  side,
  slotOfMove,
  stage,
  wordOfMove,
} from './frame';
import { growth, hopeOf, pointsOwed, viewLineForHope } from './hope';
import { chooseStarters, listNewGroups } from './new-groups';
import { createDependents } from './open-letters';

/** The costs of a state, of an evaluation and of a listed hook, in proportion. They follow the profile. */
const EFFORT_OF_STATE = 100;
const EFFORT_OF_EVALUATION = 20;
const EFFORT_OF_WORD = 4;

/** A new group begins at most this many lines beyond the box: one empty line, and its own. */
const GROUP_GAP = 2;

const PATH = memory.data(MOST_PLACED * 4);
const hopes = changetype<StaticArray<f32>>(memory.data(MOST_PLACEMENTS * sizeof<f32>(), 16));
const stages = changetype<StaticArray<i32>>(memory.data(MOST_PLACEMENTS * sizeof<i32>(), 16));
const allowances = changetype<StaticArray<f32>>(memory.data(MOST_PLACEMENTS * sizeof<f32>(), 16));

let maxDebts = 0;
let hopeMargin: f32 = 0;
let hopeOfDebt: f32 = 0;
let hopeOfOwedPoint: f32 = 0;
let effort = 0;

export function createBeam(rows: i32, columns: i32): void {
  createFrame(rows, columns);
  createDependents();
  for (let letter = 0; letter < LETTERS; letter++) crossingMerit[letter] = crossingGain[letter] as f32;
}

export function tuneBeam(debts: i32, margin: f32, ofDebt: f32, ofOwedPoint: f32): void {
  maxDebts = debts;
  hopeMargin = margin;
  hopeOfDebt = ofDebt;
  hopeOfOwedPoint = ofOwedPoint;
}

/** Where the host writes the moves of the state to load. */
export function pathAddress(): usize {
  return PATH;
}

/** The work done so far, for sizing passes without a clock. It wraps around, so only differences count. */
export function effortSoFar(): i32 {
  return effort + evaluations * EFFORT_OF_EVALUATION + listingEffort;
}

/** States that follow one another are mostly kin, so only the words that differ are lifted and laid. */
export function loadState(length: i32): f32 {
  let shared = 0;
  while (shared < min(length, placed) && layers[shared + 1].move === load<i32>(shared << 2, PATH)) shared++;
  while (placed > shared) pop();
  while (placed < length) {
    const move = load<i32>(placed << 2, PATH);
    push(wordOfMove(move), slotOfMove(move));
  }
  return evaluateParent();
}

export function scoreOfState(): i32 {
  return score;
}

function offerFirstWords(): void {
  for (let word = 0; word < wordCount; word++) {
    for (let direction = ACROSS; direction <= DOWN; direction++) {
      if (lengths[word] > side[direction]) continue;
      push(word, slotAt(direction, centre(direction ^ 1), centre(direction)));
      offerChild();
      pop();
    }
  }
}

/** Tries the placements listed since `first`, all on one line. `hoped` is the guess at the key before them. */
function tryPlacements(first: i32, hoped: f32, debtsLeft: i32): void {
  const end = placementCount;
  if (first === end) return;
  const direction = placementSlots[first] & 1;
  viewLineForHope(direction, lineOf(placementSlots[first]));
  for (let placement = first; placement < end; placement++) {
    hopes[placement] =
      hoped + hopeOf(placementWords[placement], positionOf(placementSlots[placement]), placementMerits[placement]);
    stages[placement] = stage() + growth + 1;
    allowances[placement] =
      hopeMargin +
      hopeOfDebt * ((debtsLeft + placementDebts[placement]) as f32) +
      hopeOfOwedPoint * (pointsOwed(placement) as f32);
  }
  for (let placement = first; placement < end; placement++) {
    const word = placementWords[placement];
    const isRecord =
      placementMerits[placement] !== 0 && score + ownPoints[word] + (placementMerits[placement] as i32) > bestScore;
    if (hopes[placement] + allowances[placement] < floorAt(stages[placement]) && !isRecord) continue;
    if (lengths[word] > side[direction]) continue;
    effort += EFFORT_OF_WORD;
    push(word, placementSlots[placement]);
    if (debtsLeft + placementDebts[placement] === 0) offerChild();
    else payDebts(hopes[placement]);
    pop();
  }
  dropPlacementsFrom(first);
}

/** Finds the loose pairs beside the new words, and tries every word that would join the first of them. */
function payDebts(hoped: f32): void {
  let pair = 0;
  let pairs = 0;
  for (let depth = parentDepth + 1; depth <= placed; depth++) {
    const slot = slotOfMove(layers[depth].move);
    const direction = (slot & 1) ^ 1;
    const end = positionOf(slot) + lengths[wordOfMove(layers[depth].move)];
    for (let line = positionOf(slot); line < end; line++) {
      const open = acrossAt(masksOf(direction, line)) & ~alongAt(masksOf(direction, line));
      const loose = open & (open >> 1);
      if (loose === 0) continue;
      const found = slotAt(direction, line, lowest(loose));
      if (pair === 0) pair = found;
      if (found !== pair || pairs === 0) pairs++;
    }
  }
  if (pairs === 0) return offerChild();
  const spare = maxDebts - (placed - parentDepth - 1);
  if (pairs > spare) return;
  const first = placementCount;
  listPlacements(pair, spare - pairs, false);
  tryPlacements(first, hoped, pairs - 1);
}

function listLine(direction: i32, line: i32): void {
  const masks = masksOf(direction, line);
  if ((acrossAt(masks) & ~alongAt(masks)) === 0) return;
  viewWholeLine(direction, line);
  for (let open = taken & ~closed; open !== 0; open &= open - 1) {
    listPlacements(slotAt(direction, line, lowest(open)), maxDebts, true);
  }
}

function crossAnyWord(key: f32): void {
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    for (let line = now.low(direction ^ 1), last = now.high(direction ^ 1); line <= last; line++) {
      listLine(direction, line);
      tryPlacements(0, key, 0);
    }
  }
}

function crossLoneWord(key: f32): void {
  const first = slotOfMove(now.move);
  for (let offset = 0, length = lengths[wordOfMove(now.move)]; offset < length; offset++) {
    listPlacements((first + offset * stride(first)) ^ 1, maxDebts, false);
    tryPlacements(0, key, 0);
  }
}

function beginGroups(key: f32): void {
  chooseStarters();
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    const last = min(now.high(direction ^ 1) + GROUP_GAP, lastPosition[direction ^ 1]);
    for (let line = max(now.low(direction ^ 1) - GROUP_GAP, firstPosition[direction ^ 1]); line <= last; line++) {
      listNewGroups(direction, line);
      tryPlacements(0, key, 0);
    }
  }
}

/** Expands the state of this many moves, and returns how many children it hands over. */
export function expand(length: i32): i32 {
  const key = loadState(length);
  effort += EFFORT_OF_STATE;
  beginChildren();
  if (length === 0) offerFirstWords();
  else if (endsInLoneWord()) crossLoneWord(key);
  else {
    crossAnyWord(key);
    if (!oneGroup) beginGroups(key);
  }
  return childCount;
}

/** For fitting: the guess at what this word adds to the loaded state's key. */
export function hopeOfMove(move: i32): f32 {
  const word = wordOfMove(move);
  const slot = slotOfMove(move);
  let gain: f32 = 0;
  for (let offset = 0; offset < lengths[word]; offset++)
    gain += crossingMerit[letters[(slot + offset * stride(slot)) >> 1]];
  viewLineForHope(slot & 1, lineOf(slot));
  return hopeOf(word, positionOf(slot), gain);
}
