// Loads a state, and chooses where to look for its children.
import { MOST_PLACED } from '../../beam/records';
import { lowest } from '../bits';
import { board } from '../board';
import { crossingGain, LETTERS } from '../rules';
import { crossingMerit, listing, listPlacements } from '../placements';
import { ACROSS, DOWN, slotAt, stride } from '../slots';
import { lengths, wordList } from '../word-index';
import { beginChains, maxDebts, wordsLaid } from './chains';
import { beginChildren, childCount, evaluations, lead, offerBoard } from './children';
import { evaluateParent, forgetBlend } from './evaluation';
import {
  centreCell,
  createFrame,
  hasOneWord,
  fullnessAt,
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
import { surveyGrowth } from './growth';
import { tryPlacements } from './placing';
import { anchorsIn, lineAt } from './survey';
import { forgetUsualPromises, tabulateUsualPromises } from './usual-promise';

/** The costs of a state, of an evaluation, of a word laid and of a listed hook, in proportion. They follow the profile. */
const EFFORT_OF_STATE = 120;
const EFFORT_OF_EVALUATION = 27;
const EFFORT_OF_WORD = 6;

const PATH = memory.data(MOST_PLACED * 4);

let orderLead: f32 = 0;
let expanded = 0;

export function createBeam(rows: i32, columns: i32): void {
  createFrame(rows, columns);
  for (let letter = 0; letter < LETTERS; letter++) crossingMerit[letter] = crossingGain[letter] as f32;
}

export function tuneOrder(leastLead: f32): void {
  orderLead = leastLead;
}

/** A new pass begins, perhaps with other prices. */
export function forgetPass(): void {
  forgetBlend();
  forgetUsualPromises();
}

/** Where the host writes the moves of the state to load. */
export function pathAddress(): usize {
  return PATH;
}

/** The work done so far, for sizing passes without a clock. It wraps around, so only differences count. */
export function effortSoFar(): i32 {
  return expanded * EFFORT_OF_STATE + evaluations * EFFORT_OF_EVALUATION + wordsLaid * EFFORT_OF_WORD + listing.effort;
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
  return board.score;
}

export function stageOfState(): i32 {
  return stage();
}

export function fullnessOfState(): f32 {
  return fullnessAt(stage());
}

function offerFirstWords(): void {
  for (let word = 0; word < wordList.count; word++) {
    for (let direction = ACROSS; direction <= DOWN; direction++) {
      if (lengths[word] > side[direction]) continue;
      push(word, 2 * centreCell() + direction);
      offerBoard();
      pop();
    }
  }
}

function crossAnyWord(): void {
  for (let direction = ACROSS; direction <= DOWN; direction++) {
    for (let line = now.low(direction ^ 1), last = now.high(direction ^ 1); line <= last; line++) {
      for (let anchors = anchorsIn(lineAt(direction, line)); anchors !== 0; anchors &= anchors - 1) {
        listPlacements(slotAt(direction, line, lowest(anchors)), maxDebts, true);
      }
      tryPlacements();
    }
  }
}

function crossWordOf(move: i32): void {
  const first = slotOfMove(move);
  for (let offset = 0, length = lengths[wordOfMove(move)]; offset < length; offset++) {
    listPlacements((first + offset * stride(first)) ^ 1, maxDebts, false);
    tryPlacements();
  }
}

/**
 * A word that crosses none of the new ones could have come before them. If it is the better of the two, that order
 * finds the child. So such words matter only if the state could afford a second step like its last. Where no cut
 * is known the sum is no number, and all words are tried.
 */
function needsOlderWords(parentLead: f32): bool {
  const lastStep = lead - parentLead;
  return !(lead + lastStep < orderLead);
}

/** Expands the state of this many moves, the last `newWords` of them new. Returns how many children it hands over. */
export function expand(length: i32, parentLead: f32, newWords: i32): i32 {
  loadState(length);
  expanded++;
  beginChildren();
  beginChains();
  surveyGrowth();
  tabulateUsualPromises(stage());
  if (length === 0) offerFirstWords();
  else if (!hasOneWord() && needsOlderWords(parentLead)) crossAnyWord();
  else for (let depth = length - newWords + 1; depth <= length; depth++) crossWordOf(layers[depth].move);
  return childCount;
}
