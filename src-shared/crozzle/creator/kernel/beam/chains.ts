// Lays the chains of words that leave no debt open.
import { lowest, span } from '../bits';
import { acrossAt, alongAt, letters, masksOf } from '../board';
import { crossingGain } from '../rules';
import {
  dropPlacementsFrom,
  listPlacements,
  listing,
  placementOpenPairs,
  placementSlots,
  placementWords,
} from '../placements';
import { lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths, letterOf } from '../word-index';
import { floorAt, offerBoard, parentDepth } from './children';
import { areaOf, filled, flanked, layers, placed, pop, push, side, slotOfMove, stage, wordOfMove } from './frame';
import { beatsBest, gainOf } from './hope';
import { prices } from './words';

/** With many hundreds of words, one state's debts can be paid in more ways than there is time for. */
const MOST_LAID_FOR_STATE = 1000;

export let maxDebts = 0;
let hopeOfDebt: f32 = 0;
let hopeOfOwedPoint: f32 = 0;
let hopeOfPayer: f32 = 0;
export let wordsLaid = 0;
let laidBeforeState = 0;

export function tuneChains(debts: i32, ofDebt: f32, ofOwedPoint: f32, ofPayer: f32): void {
  maxDebts = debts;
  hopeOfDebt = ofDebt;
  hopeOfOwedPoint = ofOwedPoint;
  hopeOfPayer = ofPayer;
}

export function beginChains(): void {
  laidBeforeState = wordsLaid;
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

/** `hope` is the guess at the key with this word, before any debt that is then open is paid. */
export function layAndPay(placement: i32, hope: f32, childStage: i32, debts: i32): void {
  if (!mayLayMore()) return;
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const toCome = hopeOfDebt * (debts as f32) + hopeOfOwedPoint * (pointsOwed(word, slot) as f32);
  if (toCome < floorAt(childStage) - hope && !beatsBest(placement)) return;
  wordsLaid++;
  push(word, slot);
  // Even where no debt is counted: two loose pairs in one line count as one.
  payDebts(hope);
  pop();
}

/** The survey knows nothing of the words just laid, so the hope for the next is a rough one. */
function tryListed(first: i32, hope: f32, debtsLeft: i32): void {
  for (let placement = first, end = listing.count; placement < end; placement++) {
    const word = placementWords[placement];
    const slot = placementSlots[placement];
    if (lengths[word] > side[slot & 1]) continue;
    const withWord = hope + gainOf(placement) + prices[word];
    layAndPay(placement, withWord, stage() + areaOf(word, slot) + 1, debtsLeft + placementOpenPairs[placement]);
  }
  dropPlacementsFrom(first);
}

/** Finds the loose pairs beside the new words, and tries every word that would join the first of them. */
function payDebts(hope: f32): void {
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
  if (pairs === 0) return offerBoard();
  const spare = maxDebts - (placed - parentDepth - 1);
  if (pairs > spare) return;
  const first = listing.count;
  listPlacements(pair, spare - pairs, false);
  tryListed(first, hope + hopeOfPayer, pairs - 1);
}
