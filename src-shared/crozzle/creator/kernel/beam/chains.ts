// Lays the chains of words that leave no debt open. A chain's lead is how far its best child lies above the floor.
import { lowest, neighbours, span } from '../bits';
import { acrossAt, alongAt, letters, masksOf } from '../board';
import { crossingGain } from '../rules';
import {
  dropPlacementsFrom,
  listing,
  listPlacements,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths, letterOf } from '../word-index';
import { floorAt, offerBoard, parentDepth } from './children';
import { areaOf, filled, flanked, layers, mix, placed, pop, push, side, slotOfMove, stage, wordOfMove } from './frame';
import { beatsBest, gainOf } from './hope';
import { expectedLift, notePassedOver, noteTried, remembersLifts } from './lifts';
import { settingOfPayer } from './settings';
import { lineAt, openIn, takenIn } from './survey';
import { prices } from './words';

/** With many hundreds of words, one state's debts can be paid in more ways than there is time for. */
const MOST_LAID_FOR_STATE = 1000;
/** Of a follow-up in a new setting. Few reach as far as the best do. */
const PART_OF_REACH_EXPECTED: f32 = 0.6;
const NO_CHILD: f32 = -Infinity;

const RECENT_CHAINS = 256;
const recentChains = fixedArray<u32>(RECENT_CHAINS);
let parentNumber: u32 = 0;

export let maxDebts = 0;
let hopeOfDebt: f32 = 0;
let hopeOfOwedPoint: f32 = 0;
let hopeOfPayer: f32 = 0;
let doubtOfNewSetting: f32 = 0;
export let followUpReach: f32 = 0;
export let wordsLaid = 0;
let laidBeforeState = 0;

export function tuneChains(debts: i32, ofDebt: f32, ofOwedPoint: f32, ofPayer: f32, doubt: f32, reach: f32): void {
  maxDebts = debts;
  hopeOfDebt = ofDebt;
  hopeOfOwedPoint = ofOwedPoint;
  hopeOfPayer = ofPayer;
  doubtOfNewSetting = doubt;
  followUpReach = reach;
}

export function beginChains(): void {
  laidBeforeState = wordsLaid;
  parentNumber++;
}

function mayLayMore(): bool {
  return wordsLaid - laidBeforeState < MOST_LAID_FOR_STATE;
}

/** What the crossings would score that pay the placement's debts. */
function pointsOwed(word: i32, first: i32): i32 {
  const direction = first & 1;
  const line = lineOf(first);
  const start = positionOf(first);
  const aside = stride(first ^ 1);
  let points = 0;
  const debts = span(start, lengths[word]) & flanked(direction, line) & ~filled(direction, line);
  for (let owed = debts; owed !== 0; owed &= owed - 1) {
    const slot = first + (lowest(owed) - start) * stride(first);
    points += crossingGain[letterOf(word, lowest(owed) - start)];
    points += crossingGain[letters[(slot - aside) >> 1]] + crossingGain[letters[(slot + aside) >> 1]];
  }
  return points;
}

function leadWith(word: i32, slot: i32, hope: f32, setting: u32): f32 {
  wordsLaid++;
  push(word, slot);
  // Even where no debt is counted: two loose pairs in one line count as one.
  const lead = payDebts(hope, setting);
  pop();
  return lead;
}

/**
 * Returns the chain's lead. `hope` is the guess at the key with this word, before any debt that is then open is paid.
 * `known` is the word's own setting if it is the chain's first, and else that of the word before it.
 */
export function layAndPay(placement: i32, hope: f32, childStage: i32, debts: i32, known: u32): f32 {
  if (!mayLayMore()) return NO_CHILD;
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const toCome = hopeOfDebt * (debts as f32) + hopeOfOwedPoint * (pointsOwed(word, slot) as f32);
  const needed = floorAt(childStage) - hope;
  if (toCome < needed && !beatsBest(placement)) return NO_CHILD;
  if (!remembersLifts) return leadWith(word, slot, hope, 0);
  const setting = placed === parentDepth ? known : settingOfPayer(word, slot, known);
  const expected = expectedLift(setting, toCome - doubtOfNewSetting);
  if (expected < needed && !beatsBest(placement)) {
    notePassedOver(setting, expected);
    return NO_CHILD;
  }
  const lead = leadWith(word, slot, hope, setting);
  noteTried(setting, expected, needed, lead);
  return lead;
}

/** The survey knows nothing of the words just laid, so the hope for the next is a rough one. */
function tryListed(first: i32, hope: f32, debtsLeft: i32, fewestDebts: i32, earlier: u32): f32 {
  let best = NO_CHILD;
  for (let placement = first, end = listing.count; placement < end; placement++) {
    const word = placementWords[placement];
    const slot = placementSlots[placement];
    const debts = placementOpenPairs[placement];
    if (debts < fewestDebts || lengths[word] > side[slot & 1]) continue;
    const withWord = hope + gainOf(placement) + prices[word];
    const lead = layAndPay(placement, withWord, stage() + areaOf(word, slot) + 1, debtsLeft + debts, earlier);
    if (lead > best) best = lead;
  }
  dropPlacementsFrom(first);
  return best;
}

/** Whether this parent has had the same chain, laid in another order. */
function isRepeat(): bool {
  let hash = parentNumber;
  for (let depth = parentDepth + 1; depth <= placed; depth++) hash += mix(layers[depth].move);
  const wasSeen = recentChains[hash % RECENT_CHAINS] === hash;
  recentChains[hash % RECENT_CHAINS] = hash;
  return wasSeen;
}

/** Finds the loose pairs beside the new words, and tries every word that would join the first of them. */
function payDebts(hope: f32, setting: u32): f32 {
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
  if (pairs === 0) return isRepeat() ? NO_CHILD : offerBoard();
  const spare = maxDebts - (placed - parentDepth - 1);
  if (pairs > spare) return NO_CHILD;
  const first = listing.count;
  listPlacements(pair, spare - pairs, false);
  return tryListed(first, hope + hopeOfPayer, pairs - 1, 0, setting);
}

/** The word's cells next to a crossing, where a word through them would lie beside an open letter of the one crossed. */
export function cornersOf(word: i32, slot: i32): u64 {
  const own = lineAt(slot & 1, lineOf(slot));
  const cells = span(positionOf(slot), lengths[word]);
  const crossed = cells & takenIn[own];
  const onOneSide = neighbours(crossed & openIn[own - 1]) & ~takenIn[own - 1];
  const onTheOther = neighbours(crossed & openIn[own + 1]) & ~takenIn[own + 1];
  return (onOneSide | onTheOther) & cells & ~crossed;
}

/**
 * For a word without debts: tries those with debts that it makes possible. The key cannot tell which words open such
 * a way, so the word alone would often be cut first.
 */
export function followUp(word: i32, slot: i32, corners: u64, setting: u32, hope: f32, childStage: i32): void {
  if (!mayLayMore()) return;
  const needed = floorAt(childStage) - hope;
  const expected = expectedLift(setting, PART_OF_REACH_EXPECTED * followUpReach);
  if (expected < needed) return notePassedOver(setting, expected);
  wordsLaid++;
  push(word, slot);
  let lead = NO_CHILD;
  for (; corners !== 0; corners &= corners - 1) {
    const first = listing.count;
    listPlacements((slot + (lowest(corners) - positionOf(slot)) * stride(slot)) ^ 1, maxDebts - 1, false);
    // The rough hope now spans two words and errs higher, so the first payer gets no allowance.
    lead = max(lead, tryListed(first, hope - hopeOfPayer, 0, 1, setting));
  }
  pop();
  noteTried(setting, expected, needed, lead);
}
