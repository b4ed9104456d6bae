// Tries listed placements: one without debts is handed over unlaid, and one with debts is laid and paid for.
import { lowest, span } from '../bits';
import { acrossAt, alongAt, letters, masksOf, score } from '../board';
import { crossingGain } from '../level';
import {
  dropPlacementsFrom,
  listPlacements,
  placementCount,
  placementDebts,
  placementSlots,
  placementWords,
} from '../placements';
import { lineOf, positionOf, slotAt, stride } from '../slots';
import { lengths, letterOf } from '../word-index';
import { floorAt, nicheAfter, offerBoard, offerWord, parentDepth, recordIfBest } from './children';
import { chargeOfNiche, countInNiche } from './crowding';
import { areaOf, filled, layers, placed, pop, push, side, slotOfMove, stage, wordOfMove } from './frame';
import { beatsBest, gainOf, hopeWithoutLetters, stageOfChild, viewLineForHope } from './hope';
import { changeByLetters, usualChangeByLetters } from './hope-of-letters';
import { screenPlacements } from './screen';
import { prices } from './words';

/** With many hundreds of words, one state's debts can be paid in more ways than there is time for. */
const MOST_DEBTORS_OF_STATE = 1000;

export let maxDebts = 0;
let hopeMargin: f32 = 0;
let hopeOfDebt: f32 = 0;
let hopeOfOwedPoint: f32 = 0;
let hopeOfPayer: f32 = 0;
/** The words laid to try their debts. */
export let debtorsLaid = 0;
let debtorsBeforeState = 0;

export function beginPlacing(): void {
  debtorsBeforeState = debtorsLaid;
}

export function tuneHopes(debts: i32, margin: f32, ofDebt: f32, ofOwedPoint: f32, ofPayer: f32): void {
  maxDebts = debts;
  hopeMargin = margin;
  hopeOfDebt = ofDebt;
  hopeOfOwedPoint = ofOwedPoint;
  hopeOfPayer = ofPayer;
}

/** What the crossings would score that pay the placement's debts. */
function pointsOwed(word: i32, first: i32): i32 {
  const direction = first & 1;
  const line = lineOf(first);
  const start = positionOf(first);
  const aside = stride(first ^ 1);
  const flanked = alongAt(masksOf(direction, line - 1)) | alongAt(masksOf(direction, line + 1));
  let points = 0;
  for (let owed = span(start, lengths[word]) & flanked & ~filled(direction, line); owed !== 0; owed &= owed - 1) {
    const slot = first + (lowest(owed) - start) * stride(first);
    points += crossingGain[letterOf(word, lowest(owed) - start)];
    points += crossingGain[letters[(slot - aside) >> 1]] + crossingGain[letters[(slot + aside) >> 1]];
  }
  return points;
}

/** `hope` is the guess at the key with this word, before any debt that is then open is paid. */
function layAndPay(placement: i32, hope: f32, childStage: i32, debts: i32): void {
  if (debtorsLaid - debtorsBeforeState >= MOST_DEBTORS_OF_STATE) return;
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const toCome = hopeOfDebt * (debts as f32) + hopeOfOwedPoint * (pointsOwed(word, slot) as f32);
  if (hope + toCome < floorAt(childStage) && !beatsBest(placement)) return;
  debtorsLaid++;
  push(word, slot);
  // Even where no debt is counted: two loose pairs in one line count as one.
  payDebts(hope);
  pop();
}

/** The survey knows nothing of the words just laid, so the hope for a payer is a rough one. */
function tryPayers(first: i32, hope: f32, debtsLeft: i32): void {
  for (let placement = first, end = placementCount; placement < end; placement++) {
    const word = placementWords[placement];
    const slot = placementSlots[placement];
    if (lengths[word] > side[slot & 1]) continue;
    const paid = hope + gainOf(placement) + prices[word] + hopeOfPayer;
    layAndPay(placement, paid, stage() + areaOf(word, slot) + 1, debtsLeft + placementDebts[placement]);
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
  const first = placementCount;
  listPlacements(pair, spare - pairs, false);
  tryPayers(first, hope, pairs - 1);
}

/** `partHope` leaves out the word's own letters, and `roughHope` has their usual promise. */
function offerIfFit(placement: i32, childStage: i32, partHope: f32, roughHope: f32): void {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const niche = nicheAfter(word, slot);
  const needed = floorAt(childStage) + chargeOfNiche(niche, childStage);
  if (roughHope + hopeMargin <= needed) return;
  const hope = partHope + changeByLetters(word, positionOf(slot));
  if (hope <= needed) return;
  countInNiche();
  offerWord(word, slot, hope, childStage, score + (gainOf(placement) as i32), niche);
}

function tryPlacement(placement: i32): void {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const childStage = stageOfChild(placement);
  const partHope = hopeWithoutLetters(placement, childStage);
  const roughHope = partHope + usualChangeByLetters(word, positionOf(slot));
  if (placementDebts[placement] > 0) return layAndPay(placement, roughHope, childStage, placementDebts[placement]);
  if (roughHope + hopeMargin > floorAt(childStage)) offerIfFit(placement, childStage, partHope, roughHope);
  if (!beatsBest(placement)) return;
  push(word, slot);
  recordIfBest();
  pop();
}

/** Tries all that is listed, which lies on one line of the parent. */
export function tryPlacements(): void {
  if (placementCount === 0) return;
  screenPlacements();
  const end = placementCount;
  if (end > 0) viewLineForHope();
  for (let placement = 0; placement < end; placement++) tryPlacement(placement);
  dropPlacementsFrom(0);
}
