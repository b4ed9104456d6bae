// Between two columns, adds hybrids of the best states. Luck comes to the top and the bottom of a grid apart, and the
// state with both lucky halves was often dropped while both still looked poor.
import { MOST_ROWS } from '../../../sweep/layout';
import { height } from '../cursor';
import { Draft } from '../draft';
import { evaluateDraft } from '../evaluation';
import { appendState, hasRoomForState, keyOfState, stateAddress, stateCount } from '../states';
import { describeCuts, edgeOfHalf, hashOfHalf, seams } from './cuts';
import { addHalf, clearHalves, createHalves, Half, hasRoomForHalves, listOf } from './halves';
import { hybrid, joinHistories, joinRows, joinWords } from './hybrid';
import { addRows, createKnownRows, forgetRows } from './known-rows';
import { createRanking, ranked, rankStates } from './ranking';

/** One state in so many gives its halves. More would gain no more than a pass widened to the same time. */
const STATES_FOR_DONOR = 8;
/** A half of one row makes few new hybrids. */
const FEWEST_ROWS = 2;
/** For each state. Where many keys are equal, nothing else would bound the pairs. */
const MOST_PAIRS = 8;
const MOST_KNOWN_ROWS = 2;

const donor = new Draft();
/** The median. */
let leastKey: f32 = 0;
let pairsLeft = 0;

/** Donors have most of their halves in common, so a wide pass seldom reaches this. */
function roomForHalves(states: i32): i32 {
  return (states * height) / STATES_FOR_DONOR + 4 * MOST_ROWS;
}

export function createSplicing(mostStates: i32): void {
  createRanking(mostStates);
  createKnownRows(MOST_KNOWN_ROWS * mostStates);
  createHalves(roomForHalves(mostStates));
}

function tryHybrid(upper: Half, lower: Half, cut: i32): void {
  joinRows(stateAddress(upper.state), stateAddress(lower.state), cut);
  if (!addRows(hybrid) || !joinWords()) return;
  evaluateDraft(hybrid);
  if (hybrid.key > leastKey && hasRoomForState() && joinHistories()) appendState(hybrid);
}

/** A hybrid is taken to lie as far below one half's state as the other half's lies below the best on its side. */
function pairWithOthers(half: Half, isUpper: bool, cut: i32): void {
  const best = listOf(seams[cut], !isUpper).next;
  if (best === null) return;
  const leastOfOther = best.key - (half.key - leastKey);
  for (let other: Half | null = best; other !== null && other.key > leastOfOther; other = other.next) {
    if (pairsLeft-- <= 0) return;
    if ((half.edge & other.edge) !== 0 || other.state === half.state) continue;
    tryHybrid(isUpper ? half : other, isUpper ? other : half, cut);
  }
}

function offerHalf(state: i32, cut: i32, isUpper: bool): void {
  const half = addHalf(listOf(seams[cut], isUpper), hashOfHalf(cut, isUpper));
  if (half === null) return;
  half.state = state;
  half.key = donor.key;
  half.edge = edgeOfHalf(cut, isUpper);
  pairWithOthers(half, isUpper, cut);
}

function offerHalves(state: i32): void {
  donor.read(stateAddress(state));
  describeCuts(donor);
  for (let cut = FEWEST_ROWS; cut <= height - FEWEST_ROWS; cut++) {
    offerHalf(state, cut, true);
    offerHalf(state, cut, false);
  }
}

function noteKnownRows(): void {
  forgetRows(MOST_KNOWN_ROWS * stateCount);
  for (let state = 0; state < stateCount; state++) {
    donor.read(stateAddress(state));
    addRows(donor);
  }
}

/** Just after a column's last cell, with at least one state. Returns how many there are then. */
export function splice(): i32 {
  const donors = stateCount / STATES_FOR_DONOR;
  rankStates();
  leastKey = keyOfState(ranked[stateCount / 2]);
  pairsLeft = MOST_PAIRS * stateCount;
  noteKnownRows();
  clearHalves(roomForHalves(stateCount));
  for (let rank = 0; rank < donors && hasRoomForHalves(2 * height); rank++) offerHalves(ranked[rank]);
  return stateCount;
}
