// Tries listed placements: one without debts is handed over unlaid, and one with debts begins a chain.
import { board } from '../board';
import { dropPlacementsFrom, listing, placementOpenPairs, placementSlots, placementWords } from '../placements';
import { positionOf } from '../slots';
import { lengths } from '../word-index';
import { layAndPay } from './chains';
import { addWord, floorAt, hasRoomForChild, nicheAfter, recordIfBest } from './children';
import { pop, push, side } from './frame';
import { beatsBest, gainOf, hopeWithoutLetters, stageOfChild, viewLineForHope } from './hope';
import { changeByLetters, usualChangeByLetters } from './hope-of-letters';

let hopeMargin: f32 = 0;

export function tuneHopes(margin: f32): void {
  hopeMargin = margin;
}

function recordWith(word: i32, slot: i32): void {
  push(word, slot);
  recordIfBest();
  pop();
}

function tryPlacement(placement: i32): void {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  if (lengths[word] > side[slot & 1]) return;
  const debts = placementOpenPairs[placement];
  const childStage = stageOfChild(placement);
  const partHope = hopeWithoutLetters(placement, childStage);
  const roughHope = partHope + usualChangeByLetters(word, positionOf(slot));
  if (debts > 0) return layAndPay(placement, roughHope, childStage, debts);
  if (beatsBest(placement)) recordWith(word, slot);
  const needed = floorAt(childStage);
  if (roughHope + hopeMargin <= needed) return;
  const hope = partHope + changeByLetters(word, positionOf(slot));
  if (hope <= needed || !hasRoomForChild()) return;
  addWord(word, slot, hope, childStage, board.score + (gainOf(placement) as i32), nicheAfter(word, slot));
}

/** Tries all that is listed, which lies on one line of the parent. */
export function tryPlacements(): void {
  if (listing.count === 0) return;
  const end = listing.count;
  viewLineForHope();
  for (let placement = 0; placement < end; placement++) tryPlacement(placement);
  dropPlacementsFrom(0);
}
