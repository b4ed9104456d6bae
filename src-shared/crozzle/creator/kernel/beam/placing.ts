// Tries listed placements: one without debts is handed over unlaid, and one with debts begins a chain.
import { score } from '../board';
import { dropPlacementsFrom, placementCount, placementDebts, placementSlots, placementWords } from '../placements';
import { positionOf } from '../slots';
import { followUp, followUpReach, layAndPay } from './chains';
import { addWord, floorAt, hasRoomForChild, keyWithSequel, nicheAfter, noteSetting, recordIfBest } from './children';
import { chargeOfNiche, countInNiche } from './crowding';
import { pop, push } from './frame';
import { beatsBest, gainOf, hopeWithoutLetters, stageOfChild, viewLineForHope } from './hope';
import { changeByLetters, usualChangeByLetters } from './hope-of-letters';
import { screenPlacements } from './screen';
import { heedsSequels, noteInSequel } from './sequels';
import { settingWithRoom } from './settings';

let hopeMargin: f32 = 0;

export function tuneHopes(margin: f32): void {
  hopeMargin = margin;
}

/** `partHope` leaves out the word's own letters, and `roughHope` has their usual promise. */
function offerIfFit(placement: i32, childStage: i32, partHope: f32, roughHope: f32): void {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const niche = nicheAfter(word, slot);
  const needed = floorAt(childStage) + chargeOfNiche(niche, childStage);
  if (roughHope + hopeMargin + followUpReach <= needed) return noteInSequel(roughHope - floorAt(childStage));
  const hope = partHope + changeByLetters(word, positionOf(slot));
  if (abs(hope - needed) < followUpReach) followUp(word, slot, hope, childStage);
  const setting = heedsSequels ? settingWithRoom(word, slot) : 0;
  const key = heedsSequels ? keyWithSequel(hope, setting, childStage) : hope;
  if (key <= needed || !hasRoomForChild()) return;
  countInNiche();
  addWord(word, slot, key, childStage, score + (gainOf(placement) as i32), niche);
  noteSetting(setting, hope);
}

function tryPlacement(placement: i32): void {
  const word = placementWords[placement];
  const slot = placementSlots[placement];
  const childStage = stageOfChild(placement);
  const partHope = hopeWithoutLetters(placement, childStage);
  const roughHope = partHope + usualChangeByLetters(word, positionOf(slot));
  if (placementDebts[placement] > 0) {
    layAndPay(placement, roughHope, childStage, placementDebts[placement]);
    return;
  }
  if (roughHope + hopeMargin + followUpReach > floorAt(childStage))
    offerIfFit(placement, childStage, partHope, roughHope);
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
